// Code generated from gen/kernels/fracture.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·blockSurfaceNEON(SB), 0, $304-16
	MOVD $table<>(SB), R3
	MOVD points+0(FP), R4
	MOVD b+8(FP), R5
	MOVD 8(R4), R15
	MOVD 0(R4), R14
	MOVD 24(R4), R13
	MOVD 48(R4), R12
	MOVD 8(R5), R7
	MOVD 0(R5), R8
	MOVD 48(R5), R10
	MOVD 40(R5), R11
	MOVD $0, R0
	MOVD R0, R9
	CMP R15, R9
	BGE label2
	FMOVS 108(R5), F28
	VDUP V28.S[0], V28.S4
	FMOVS 112(R5), F27
	VDUP V27.S[0], V27.S4
	FMOVS 116(R5), F26
	VDUP V26.S[0], V26.S4
	FMOVQ 64(R3), F0
	FMOVQ 80(R3), F1
	WORD $0x4ea19c00 // mul [F0 F0 F1]
	FMOVQ F0, 288(RSP)
	FMOVQ 64(R3), F0
	FMOVQ 96(R3), F1
	WORD $0x4ea19c00 // mul [F0 F0 F1]
	FMOVQ F0, 272(RSP)
	FMOVQ 64(R3), F0
	FMOVQ 112(R3), F1
	WORD $0x4ea19c00 // mul [F0 F0 F1]
	FMOVQ F0, 256(RSP)
	FMOVS 28(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 48(RSP)
	FMOVS 32(R5), F25
	VDUP V25.S[0], V25.S4
	FMOVS 24(R5), F29
	VDUP V29.S[0], V29.S4
	FMOVQ 128(R3), F0
	WORD $0x6e3dfc15 // fdiv [F21 F0 F29]
	FMOVQ 64(R3), F0
	FMOVQ 144(R3), F1
	WORD $0x4ea19c00 // mul [F0 F0 F1]
	FMOVQ F0, 32(RSP)
	FMOVS 64(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 240(RSP)
	FMOVS 68(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 224(RSP)
	FMOVS 72(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 208(RSP)
	FMOVS 76(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 192(RSP)
	FMOVS 80(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 176(RSP)
	FMOVS 84(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 160(RSP)
	FMOVS 88(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 144(RSP)
	FMOVS 92(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 128(RSP)
	FMOVS 96(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 112(RSP)
	FMOVQ 64(R3), F0
	FMOVQ 160(R3), F1
	WORD $0x4ea19c00 // mul [F0 F0 F1]
	FMOVQ F0, 96(RSP)
	FMOVS 100(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 80(RSP)
	FMOVS 36(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 64(RSP)
label1:
	ADD R9<<2, R14, R0
	FMOVQ 0(R0), F30
	ADD R9<<2, R13, R0
	FMOVQ 0(R0), F31
	ADD R9<<2, R12, R0
	FMOVQ 0(R0), F0
	FMOVQ F0, 16(RSP)
	FMOVQ 176(R3), F1
	WORD $0x6e21dfc3 // fmul [F3 F30 F1]
	FMOVQ 176(R3), F1
	WORD $0x6e21dfe4 // fmul [F4 F31 F1]
	FMOVQ 16(RSP), F0
	FMOVQ 176(R3), F1
	WORD $0x6e21dc05 // fmul [F5 F0 F1]
	WORD $0x4e3cd466 // fadd [F6 F3 F28]
	WORD $0x4e3bd488 // fadd [F8 F4 F27]
	WORD $0x4e3ad4ac // fadd [F12 F5 F26]
	WORD $0x4e2198c5 // frintm [F5 F6]
	WORD $0x4e219907 // frintm [F7 F8]
	WORD $0x4e21998b // frintm [F11 F12]
	WORD $0x4ea1b8a3 // fcvtzs [F3 F5]
	FMOVQ 192(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	FMOVQ 208(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38484 // add [F4 F4 F3]
	WORD $0x4ea1b963 // fcvtzs [F3 F11]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea3848e // add [F14 F4 F3]
	FMOVQ 288(RSP), F1
	WORD $0x4ea185c9 // add [F9 F14 F1]
	WORD $0x4ea5d4c3 // fsub [F3 F6 F5]
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8a // fmul [F10 F4 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8d // fmul [F13 F4 F3]
	WORD $0x6f300523 // ushr [F3 F9]
	WORD $0x6e231d23 // eor [F3 F9 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d865 // scvtf [F5 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea18523 // add [F3 F9 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4a7 // fadd [F7 F5 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea18525 // add [F5 F9 F1]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d866 // scvtf [F6 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184a3 // add [F3 F5 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	WORD $0x6e2ddc63 // fmul [F3 F3 F13]
	WORD $0x4e23d4e8 // fadd [F8 F7 F3]
	FMOVQ 224(R3), F1
	WORD $0x4ea18526 // add [F6 F9 F1]
	WORD $0x6f3004c3 // ushr [F3 F6]
	WORD $0x6e231cc3 // eor [F3 F6 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d865 // scvtf [F5 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184c3 // add [F3 F6 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4a7 // fadd [F7 F5 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea184c5 // add [F5 F6 F1]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d866 // scvtf [F6 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184a3 // add [F3 F5 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	WORD $0x6e2ddc63 // fmul [F3 F3 F13]
	WORD $0x4e23d4e5 // fadd [F5 F7 F3]
	WORD $0x4eabd583 // fsub [F3 F12 F11]
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc89 // fmul [F9 F4 F3]
	WORD $0x4ea8d4a3 // fsub [F3 F5 F8]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d503 // fadd [F3 F8 F3]
	FMOVQ 288(R3), F1
	WORD $0x6e21dc6c // fmul [F12 F3 F1]
	FMOVQ 272(RSP), F1
	WORD $0x4ea185c7 // add [F7 F14 F1]
	WORD $0x6f3004e3 // ushr [F3 F7]
	WORD $0x6e231ce3 // eor [F3 F7 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d865 // scvtf [F5 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184e3 // add [F3 F7 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4a8 // fadd [F8 F5 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea184e5 // add [F5 F7 F1]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d866 // scvtf [F6 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184a3 // add [F3 F5 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4ea8d463 // fsub [F3 F3 F8]
	WORD $0x6e2ddc63 // fmul [F3 F3 F13]
	WORD $0x4e23d508 // fadd [F8 F8 F3]
	FMOVQ 224(R3), F1
	WORD $0x4ea184e6 // add [F6 F7 F1]
	WORD $0x6f3004c3 // ushr [F3 F6]
	WORD $0x6e231cc3 // eor [F3 F6 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d865 // scvtf [F5 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184c3 // add [F3 F6 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4a7 // fadd [F7 F5 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea184c5 // add [F5 F6 F1]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d866 // scvtf [F6 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184a3 // add [F3 F5 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	WORD $0x6e2ddc63 // fmul [F3 F3 F13]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	WORD $0x4ea8d463 // fsub [F3 F3 F8]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d503 // fadd [F3 F8 F3]
	FMOVQ 288(R3), F1
	WORD $0x6e21dc6b // fmul [F11 F3 F1]
	FMOVQ 256(RSP), F1
	WORD $0x4ea185c7 // add [F7 F14 F1]
	WORD $0x6f3004e3 // ushr [F3 F7]
	WORD $0x6e231ce3 // eor [F3 F7 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d865 // scvtf [F5 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184e3 // add [F3 F7 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4a8 // fadd [F8 F5 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea184e5 // add [F5 F7 F1]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d866 // scvtf [F6 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184a3 // add [F3 F5 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4ea8d463 // fsub [F3 F3 F8]
	WORD $0x6e2ddc63 // fmul [F3 F3 F13]
	WORD $0x4e23d508 // fadd [F8 F8 F3]
	FMOVQ 224(R3), F1
	WORD $0x4ea184e6 // add [F6 F7 F1]
	WORD $0x6f3004c3 // ushr [F3 F6]
	WORD $0x6e231cc3 // eor [F3 F6 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d865 // scvtf [F5 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184c3 // add [F3 F6 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4a7 // fadd [F7 F5 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea184c5 // add [F5 F6 F1]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d866 // scvtf [F6 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184a3 // add [F3 F5 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	WORD $0x6e2ddc63 // fmul [F3 F3 F13]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	WORD $0x4ea8d463 // fsub [F3 F3 F8]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d503 // fadd [F3 F8 F3]
	FMOVQ 288(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 48(RSP), F1
	WORD $0x6e21dd84 // fmul [F4 F12 F1]
	FMOVQ 48(RSP), F1
	WORD $0x6e21dd65 // fmul [F5 F11 F1]
	FMOVQ 48(RSP), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e24d7d1 // fadd [F17 F30 F4]
	WORD $0x4e25d7f0 // fadd [F16 F31 F5]
	FMOVQ 16(RSP), F0
	WORD $0x4e23d40f // fadd [F15 F0 F3]
	FMOVQ 128(R3), F0
	WORD $0x6e39fc06 // fdiv [F6 F0 F25]
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label4
label3:
	MOVD $36, R1
	MUL R1, R5, R4
	ADD R4, R8, R4
	FMOVS 0(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de24 // fmul [F4 F17 F3]
	FMOVS 4(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de03 // fmul [F3 F16 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 8(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dde3 // fmul [F3 F15 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 12(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	FMOVS 16(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de24 // fmul [F4 F17 F3]
	FMOVS 20(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de03 // fmul [F3 F16 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 24(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dde3 // fmul [F3 F15 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 28(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23fc83 // fdiv [F3 F4 F3]
	WORD $0x6ea5e460 // fcmgt [F0 F3 F5]
	WORD $0x6e631ca0 // bsl [F0 F5 F3]
	VMOV V0.B16, V3.B16
	WORD $0x6ea3e4c0 // fcmgt [F0 F6 F3]
	WORD $0x6e631cc0 // bsl [F0 F6 F3]
	VMOV V0.B16, V6.B16
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R7, R5
	BLT label3
label4:
	FMOVQ 128(R3), F0
	WORD $0x6e26fc17 // fdiv [F23 F0 F6]
	MOVD $0, R0
	MOVD R0, R6
	MOVD $2, R1
	CMP R1, R6
	BGE label6
label5:
	VMOV V23.B16, V14.B16
	WORD $0x4eb9d5c3 // fsub [F3 F14 F25]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e35dc63 // fmul [F3 F3 F21]
	FMOVQ 320(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 336(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 352(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 384(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 416(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 432(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea3848c // add [F12 F4 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dd8d // fmul [F13 F12 F1]
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label8
label7:
	MOVD $36, R1
	MUL R1, R5, R4
	ADD R4, R8, R4
	FMOVS 0(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de24 // fmul [F4 F17 F3]
	FMOVS 4(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de03 // fmul [F3 F16 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 8(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dde3 // fmul [F3 F15 F3]
	WORD $0x4e23d48a // fadd [F10 F4 F3]
	FMOVS 16(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de24 // fmul [F4 F17 F3]
	FMOVS 20(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de03 // fmul [F3 F16 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 24(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dde3 // fmul [F3 F15 F3]
	WORD $0x4e23d48b // fadd [F11 F4 F3]
	WORD $0x6e2addc4 // fmul [F4 F14 F10]
	FMOVS 12(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea3d485 // fsub [F5 F4 F3]
	WORD $0x6e2bddc4 // fmul [F4 F14 F11]
	FMOVS 28(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea3d484 // fsub [F4 F4 F3]
	WORD $0x4ea4d4a3 // fsub [F3 F5 F4]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e35dc63 // fmul [F3 F3 F21]
	FMOVQ 384(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	FMOVQ 464(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 128(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V9.B16
	WORD $0x4ea5d483 // fsub [F3 F4 F5]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e35dc63 // fmul [F3 F3 F21]
	FMOVQ 320(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 336(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 352(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 384(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 416(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 432(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38484 // add [F4 F4 F3]
	WORD $0x4e24d585 // fadd [F5 F12 F4]
	WORD $0x4eaad563 // fsub [F3 F11 F10]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d543 // fadd [F3 F10 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	VMOV V5.B16, V12.B16
	VMOV V3.B16, V13.B16
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R7, R5
	BLT label7
label8:
	VMOV V12.B16, V4.B16
	FMOVQ 480(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 128(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 496(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 512(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 528(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 544(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dfa3 // fmul [F3 F29 F3]
	FMOVQ 464(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6e2cfda3 // fdiv [F3 F13 F12]
	FMOVQ 560(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23fc83 // fdiv [F3 F4 F3]
	WORD $0x4e23d5c4 // fadd [F4 F14 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21ddc3 // fmul [F3 F14 F1]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V23.B16
	MOVD $1, R1
	ADD R1, R6, R6
	MOVD $2, R1
	CMP R1, R6
	BLT label5
label6:
	VMOV V23.B16, V3.B16
	WORD $0x6e23dfd2 // fmul [F18 F30 F3]
	WORD $0x6e23dff3 // fmul [F19 F31 F3]
	FMOVQ 16(RSP), F0
	WORD $0x6e23dc14 // fmul [F20 F0 F3]
	FMOVQ 464(R3), F0
	VMOV V0.B16, V22.B16
	MOVD $0, R0
	MOVD R0, R5
	CMP R10, R5
	BGE label10
label9:
	MOVD $44, R1
	MUL R1, R5, R4
	ADD R4, R11, R4
	FMOVS 0(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e32dc67 // fmul [F7 F3 F18]
	FMOVS 4(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e32dc68 // fmul [F8 F3 F18]
	FMOVS 8(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e32dc66 // fmul [F6 F3 F18]
	FMOVS 12(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e33dc65 // fmul [F5 F3 F19]
	FMOVS 16(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e33dc64 // fmul [F4 F3 F19]
	FMOVS 20(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e33dc63 // fmul [F3 F3 F19]
	WORD $0x4e25d4e7 // fadd [F7 F7 F5]
	WORD $0x4e24d508 // fadd [F8 F8 F4]
	WORD $0x4e23d4c6 // fadd [F6 F6 F3]
	FMOVS 24(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e34dc64 // fmul [F4 F3 F20]
	FMOVS 28(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e34dc65 // fmul [F5 F3 F20]
	FMOVS 32(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e34dc63 // fmul [F3 F3 F20]
	WORD $0x4e24d4e4 // fadd [F4 F7 F4]
	WORD $0x4e25d505 // fadd [F5 F8 F5]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4e3cd486 // fadd [F6 F4 F28]
	WORD $0x4e3bd4a8 // fadd [F8 F5 F27]
	WORD $0x4e3ad46d // fadd [F13 F3 F26]
	WORD $0x4e2198c5 // frintm [F5 F6]
	WORD $0x4e219907 // frintm [F7 F8]
	WORD $0x4e2199ac // frintm [F12 F13]
	WORD $0x4ea1b8a3 // fcvtzs [F3 F5]
	FMOVQ 192(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	FMOVQ 208(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38484 // add [F4 F4 F3]
	WORD $0x4ea1b983 // fcvtzs [F3 F12]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 32(RSP), F1
	WORD $0x4ea18469 // add [F9 F3 F1]
	WORD $0x4ea5d4c3 // fsub [F3 F6 F5]
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8a // fmul [F10 F4 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8b // fmul [F11 F4 F3]
	WORD $0x6f300523 // ushr [F3 F9]
	WORD $0x6e231d23 // eor [F3 F9 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d865 // scvtf [F5 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea18523 // add [F3 F9 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4a7 // fadd [F7 F5 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea18525 // add [F5 F9 F1]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d866 // scvtf [F6 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184a3 // add [F3 F5 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	WORD $0x6e2bdc63 // fmul [F3 F3 F11]
	WORD $0x4e23d4e8 // fadd [F8 F7 F3]
	FMOVQ 224(R3), F1
	WORD $0x4ea18526 // add [F6 F9 F1]
	WORD $0x6f3004c3 // ushr [F3 F6]
	WORD $0x6e231cc3 // eor [F3 F6 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d865 // scvtf [F5 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184c3 // add [F3 F6 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4a7 // fadd [F7 F5 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea184c5 // add [F5 F6 F1]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d866 // scvtf [F6 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184a3 // add [F3 F5 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	WORD $0x6e2bdc63 // fmul [F3 F3 F11]
	WORD $0x4e23d4e5 // fadd [F5 F7 F3]
	WORD $0x4eacd5a3 // fsub [F3 F13 F12]
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea8d4a3 // fsub [F3 F5 F8]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d503 // fadd [F3 F8 F3]
	FMOVQ 288(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	FMOVQ 576(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 592(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 608(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x4ea5d464 // fsub [F4 F3 F5]
	FMOVS 40(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e23d4a4 // fadd [F4 F5 F3]
	FMOVS 36(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d6d6 // fadd [F22 F22 F3]
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R10, R5
	BLT label9
label10:
	VMOV V23.B16, V3.B16
	WORD $0x6e23de2e // fmul [F14 F17 F3]
	WORD $0x6e23de0d // fmul [F13 F16 F3]
	WORD $0x6e23ddec // fmul [F12 F15 F3]
	FMOVQ 464(R3), F0
	VMOV V0.B16, V9.B16
	FMOVQ 464(R3), F0
	VMOV V0.B16, V11.B16
	FMOVQ 464(R3), F0
	VMOV V0.B16, V10.B16
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label12
label11:
	MOVD $36, R1
	MUL R1, R5, R4
	ADD R4, R8, R4
	FMOVS 0(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23ddc4 // fmul [F4 F14 F3]
	FMOVS 4(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dda3 // fmul [F3 F13 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 8(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dd83 // fmul [F3 F12 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 12(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea3d485 // fsub [F5 F4 F3]
	FMOVS 16(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23ddc4 // fmul [F4 F14 F3]
	FMOVS 20(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dda3 // fmul [F3 F13 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 24(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dd83 // fmul [F3 F12 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 28(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea3d483 // fsub [F3 F4 F3]
	WORD $0x6ea5e460 // fcmgt [F0 F3 F5]
	WORD $0x6e631ca0 // bsl [F0 F5 F3]
	VMOV V0.B16, V3.B16
	FMOVQ 624(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 320(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 336(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 352(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 384(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 416(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 432(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38484 // add [F4 F4 F3]
	WORD $0x4e24d526 // fadd [F6 F9 F4]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	WORD $0x4e23d565 // fadd [F5 F11 F3]
	FMOVS 32(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e23d543 // fadd [F3 F10 F3]
	VMOV V6.B16, V9.B16
	VMOV V5.B16, V11.B16
	VMOV V3.B16, V10.B16
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R7, R5
	BLT label11
label12:
	WORD $0x6e29fd58 // fdiv [F24 F10 F9]
	WORD $0x6e29dd23 // fmul [F3 F9 F9]
	WORD $0x6e23fd63 // fdiv [F3 F11 F3]
	FMOVQ 128(R3), F0
	WORD $0x4ea3d40e // fsub [F14 F0 F3]
	FMOVQ 240(RSP), F0
	WORD $0x6e32dc06 // fmul [F6 F0 F18]
	FMOVQ 224(RSP), F0
	WORD $0x6e32dc07 // fmul [F7 F0 F18]
	FMOVQ 208(RSP), F0
	WORD $0x6e32dc08 // fmul [F8 F0 F18]
	FMOVQ 192(RSP), F0
	WORD $0x6e33dc03 // fmul [F3 F0 F19]
	FMOVQ 176(RSP), F0
	WORD $0x6e33dc04 // fmul [F4 F0 F19]
	FMOVQ 160(RSP), F0
	WORD $0x6e33dc05 // fmul [F5 F0 F19]
	WORD $0x4e23d4c6 // fadd [F6 F6 F3]
	WORD $0x4e24d4e7 // fadd [F7 F7 F4]
	WORD $0x4e25d508 // fadd [F8 F8 F5]
	FMOVQ 144(RSP), F0
	WORD $0x6e34dc03 // fmul [F3 F0 F20]
	FMOVQ 128(RSP), F0
	WORD $0x6e34dc04 // fmul [F4 F0 F20]
	FMOVQ 112(RSP), F0
	WORD $0x6e34dc05 // fmul [F5 F0 F20]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4e24d4e4 // fadd [F4 F7 F4]
	WORD $0x4e25d505 // fadd [F5 F8 F5]
	WORD $0x4e3cd466 // fadd [F6 F3 F28]
	WORD $0x4e3bd488 // fadd [F8 F4 F27]
	WORD $0x4e3ad4ad // fadd [F13 F5 F26]
	WORD $0x4e2198c5 // frintm [F5 F6]
	WORD $0x4e219907 // frintm [F7 F8]
	WORD $0x4e2199ac // frintm [F12 F13]
	WORD $0x4ea1b8a3 // fcvtzs [F3 F5]
	FMOVQ 192(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	FMOVQ 208(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38484 // add [F4 F4 F3]
	WORD $0x4ea1b983 // fcvtzs [F3 F12]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 96(RSP), F1
	WORD $0x4ea18469 // add [F9 F3 F1]
	WORD $0x4ea5d4c3 // fsub [F3 F6 F5]
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8a // fmul [F10 F4 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8b // fmul [F11 F4 F3]
	WORD $0x6f300523 // ushr [F3 F9]
	WORD $0x6e231d23 // eor [F3 F9 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d865 // scvtf [F5 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea18523 // add [F3 F9 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4a7 // fadd [F7 F5 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea18525 // add [F5 F9 F1]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d866 // scvtf [F6 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184a3 // add [F3 F5 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	WORD $0x6e2bdc63 // fmul [F3 F3 F11]
	WORD $0x4e23d4e8 // fadd [F8 F7 F3]
	FMOVQ 224(R3), F1
	WORD $0x4ea18526 // add [F6 F9 F1]
	WORD $0x6f3004c3 // ushr [F3 F6]
	WORD $0x6e231cc3 // eor [F3 F6 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d865 // scvtf [F5 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184c3 // add [F3 F6 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4a7 // fadd [F7 F5 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea184c5 // add [F5 F6 F1]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d866 // scvtf [F6 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea184a3 // add [F3 F5 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	WORD $0x6e2bdc63 // fmul [F3 F3 F11]
	WORD $0x4e23d4e5 // fadd [F5 F7 F3]
	WORD $0x4eacd5a3 // fsub [F3 F13 F12]
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea8d4a3 // fsub [F3 F5 F8]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d503 // fadd [F3 F8 F3]
	FMOVQ 288(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 640(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	FMOVQ 464(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V4.B16
	WORD $0x6e38dec5 // fmul [F5 F22 F24]
	FMOVQ 80(RSP), F0
	WORD $0x6e2edc03 // fmul [F3 F0 F14]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4ea3d4b2 // fsub [F18 F5 F3]
	VMOV V23.B16, V14.B16
	WORD $0x4eb9d5c3 // fsub [F3 F14 F25]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e35dc63 // fmul [F3 F3 F21]
	FMOVQ 320(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 336(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 352(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 384(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 416(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 432(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea3848c // add [F12 F4 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dd8d // fmul [F13 F12 F1]
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label14
label13:
	MOVD $36, R1
	MUL R1, R5, R4
	ADD R4, R8, R4
	FMOVS 0(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de24 // fmul [F4 F17 F3]
	FMOVS 4(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de03 // fmul [F3 F16 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 8(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dde3 // fmul [F3 F15 F3]
	WORD $0x4e23d48a // fadd [F10 F4 F3]
	FMOVS 16(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de24 // fmul [F4 F17 F3]
	FMOVS 20(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de03 // fmul [F3 F16 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 24(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dde3 // fmul [F3 F15 F3]
	WORD $0x4e23d48b // fadd [F11 F4 F3]
	WORD $0x6e2addc4 // fmul [F4 F14 F10]
	FMOVS 12(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea3d485 // fsub [F5 F4 F3]
	WORD $0x6e2bddc4 // fmul [F4 F14 F11]
	FMOVS 28(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea3d484 // fsub [F4 F4 F3]
	WORD $0x4ea4d4a3 // fsub [F3 F5 F4]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e35dc63 // fmul [F3 F3 F21]
	FMOVQ 384(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	FMOVQ 464(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 128(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V9.B16
	WORD $0x4ea5d483 // fsub [F3 F4 F5]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e35dc63 // fmul [F3 F3 F21]
	FMOVQ 320(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 336(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 352(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 384(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 416(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 432(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38484 // add [F4 F4 F3]
	WORD $0x4e24d585 // fadd [F5 F12 F4]
	WORD $0x4eaad563 // fsub [F3 F11 F10]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d543 // fadd [F3 F10 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	VMOV V5.B16, V12.B16
	VMOV V3.B16, V13.B16
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R7, R5
	BLT label13
label14:
	VMOV V12.B16, V4.B16
	FMOVQ 480(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 128(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 496(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 512(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 528(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 544(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dfa3 // fmul [F3 F29 F3]
	WORD $0x4ea3d644 // fsub [F4 F18 F3]
	WORD $0x6e2cfda3 // fdiv [F3 F13 F12]
	FMOVQ 560(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23fc83 // fdiv [F3 F4 F3]
	WORD $0x4e23d5c4 // fadd [F4 F14 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21ddc3 // fmul [F3 F14 F1]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V23.B16
	FMOVQ 128(R3), F1
	WORD $0x4ea1d6e3 // fsub [F3 F23 F1]
	FMOVQ 64(RSP), F0
	WORD $0x6e23dc03 // fmul [F3 F0 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dee3 // fmul [F3 F23 F3]
	WORD $0x6e23dfc4 // fmul [F4 F30 F3]
	WORD $0x6e23dfe5 // fmul [F5 F31 F3]
	FMOVQ 16(RSP), F0
	WORD $0x6e23dc03 // fmul [F3 F0 F3]
	ADD R9<<2, R14, R0
	FMOVQ F4, 0(R0)
	ADD R9<<2, R13, R0
	FMOVQ F5, 0(R0)
	ADD R9<<2, R12, R0
	FMOVQ F3, 0(R0)
	ADD $4, R9, R9
	CMP R15, R9
	BLT label1
label2:
	RET

DATA table<>+0(SB)/8, $0x0000000100000000
DATA table<>+8(SB)/8, $0x0000000300000002
DATA table<>+16(SB)/8, $0x0000000500000004
DATA table<>+24(SB)/8, $0x0000000700000006
DATA table<>+32(SB)/8, $0x0000000900000008
DATA table<>+40(SB)/8, $0x0000000b0000000a
DATA table<>+48(SB)/8, $0x0000000d0000000c
DATA table<>+56(SB)/8, $0x0000000f0000000e
DATA table<>+64(SB)/8, $0x9e3779b99e3779b9
DATA table<>+72(SB)/8, $0x9e3779b99e3779b9
DATA table<>+80(SB)/8, $0x0000000100000001
DATA table<>+88(SB)/8, $0x0000000100000001
DATA table<>+96(SB)/8, $0x0000000200000002
DATA table<>+104(SB)/8, $0x0000000200000002
DATA table<>+112(SB)/8, $0x0000000300000003
DATA table<>+120(SB)/8, $0x0000000300000003
DATA table<>+128(SB)/8, $0x3f8000003f800000
DATA table<>+136(SB)/8, $0x3f8000003f800000
DATA table<>+144(SB)/8, $0x0000000400000004
DATA table<>+152(SB)/8, $0x0000000400000004
DATA table<>+160(SB)/8, $0x0000000500000005
DATA table<>+168(SB)/8, $0x0000000500000005
DATA table<>+176(SB)/8, $0x3fd9999a3fd9999a
DATA table<>+184(SB)/8, $0x3fd9999a3fd9999a
DATA table<>+192(SB)/8, $0x8da6b3438da6b343
DATA table<>+200(SB)/8, $0x8da6b3438da6b343
DATA table<>+208(SB)/8, $0xd8163841d8163841
DATA table<>+216(SB)/8, $0xd8163841d8163841
DATA table<>+224(SB)/8, $0xcb1ab31fcb1ab31f
DATA table<>+232(SB)/8, $0xcb1ab31fcb1ab31f
DATA table<>+240(SB)/8, $0x4040000040400000
DATA table<>+248(SB)/8, $0x4040000040400000
DATA table<>+256(SB)/8, $0x7feb352d7feb352d
DATA table<>+264(SB)/8, $0x7feb352d7feb352d
DATA table<>+272(SB)/8, $0x846ca68b846ca68b
DATA table<>+280(SB)/8, $0x846ca68b846ca68b
DATA table<>+288(SB)/8, $0x3000000030000000
DATA table<>+296(SB)/8, $0x3000000030000000
DATA table<>+304(SB)/8, $0x3f4ccccd3f4ccccd
DATA table<>+312(SB)/8, $0x3f4ccccd3f4ccccd
DATA table<>+320(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+328(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+336(SB)/8, $0x42fe000042fe0000
DATA table<>+344(SB)/8, $0x42fe000042fe0000
DATA table<>+352(SB)/8, $0x3f3172183f317218
DATA table<>+360(SB)/8, $0x3f3172183f317218
DATA table<>+368(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+376(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+384(SB)/8, $0x3f0000003f000000
DATA table<>+392(SB)/8, $0x3f0000003f000000
DATA table<>+400(SB)/8, $0x3c0888893c088889
DATA table<>+408(SB)/8, $0x3c0888893c088889
DATA table<>+416(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+424(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+432(SB)/8, $0x3ab60b613ab60b61
DATA table<>+440(SB)/8, $0x3ab60b613ab60b61
DATA table<>+448(SB)/8, $0x3e8000003e800000
DATA table<>+456(SB)/8, $0x3e8000003e800000
DATA table<>+464(SB)/8, $0x0000000000000000
DATA table<>+472(SB)/8, $0x0000000000000000
DATA table<>+480(SB)/8, $0x3f3504f33f3504f3
DATA table<>+488(SB)/8, $0x3f3504f33f3504f3
DATA table<>+496(SB)/8, $0x3ed30bb13ed30bb1
DATA table<>+504(SB)/8, $0x3ed30bb13ed30bb1
DATA table<>+512(SB)/8, $0x3f13bb633f13bb63
DATA table<>+520(SB)/8, $0x3f13bb633f13bb63
DATA table<>+528(SB)/8, $0x3f76384f3f76384f
DATA table<>+536(SB)/8, $0x3f76384f3f76384f
DATA table<>+544(SB)/8, $0x4038aa3b4038aa3b
DATA table<>+552(SB)/8, $0x4038aa3b4038aa3b
DATA table<>+560(SB)/8, $0x3eb333333eb33333
DATA table<>+568(SB)/8, $0x3eb333333eb33333
DATA table<>+576(SB)/8, $0x7fffffff7fffffff
DATA table<>+584(SB)/8, $0x7fffffff7fffffff
DATA table<>+592(SB)/8, $0x4000000040000000
DATA table<>+600(SB)/8, $0x4000000040000000
DATA table<>+608(SB)/8, $0x3f19999a3f19999a
DATA table<>+616(SB)/8, $0x3f19999a3f19999a
DATA table<>+624(SB)/8, $0x4185555541855555
DATA table<>+632(SB)/8, $0x4185555541855555
DATA table<>+640(SB)/8, $0x3e99999a3e99999a
DATA table<>+648(SB)/8, $0x3e99999a3e99999a
GLOBL table<>(SB), RODATA|NOPTR, $656
