// Code generated from gen/kernels/ground.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·planeHeightsNEON(SB), 0, $16-80
	MOVD $table<>(SB), R3
	MOVD plane+72(FP), R5
	MOVD dx_len+32(FP), R6
	MOVD dx_base+24(FP), R9
	MOVD dy_base+48(FP), R8
	MOVD dst_base+0(FP), R7
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
	FMOVS 0(R5), F7
	VDUP V7.S[0], V7.S4
	FMOVS 4(R5), F6
	VDUP V6.S[0], V6.S4
	FMOVS 8(R5), F5
	VDUP V5.S[0], V5.S4
label1:
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dcc4 // fmul [F4 F6 F3]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	ADD R4<<2, R7, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·addReliefNEON(SB), 0, $16-76
	MOVD $table<>(SB), R3
	MOVD at+48(FP), R4
	MOVD r+56(FP), R5
	FMOVS height+64(FP), F26
	VDUP V26.S[0], V26.S4
	FMOVS u+68(FP), F25
	VDUP V25.S[0], V25.S4
	FMOVS v+72(FP), F24
	VDUP V24.S[0], V24.S4
	MOVD dst_len+8(FP), R6
	MOVD z_base+24(FP), R10
	MOVD 0(R4), R9
	MOVD 24(R4), R8
	MOVD dst_base+0(FP), R7
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
	FMOVS 0(R5), F23
	VDUP V23.S[0], V23.S4
	FMOVS 4(R5), F3
	VDUP V3.S[0], V3.S4
	FMOVQ 64(R3), F1
	WORD $0x4ea18475 // add [F21 F3 F1]
	FMOVQ 64(R3), F1
	WORD $0x4ea186b4 // add [F20 F21 F1]
	FMOVQ 64(R3), F1
	WORD $0x4ea18693 // add [F19 F20 F1]
	FMOVQ 64(R3), F1
	WORD $0x4ea18676 // add [F22 F19 F1]
label1:
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb98465 // add [F5 F3 F25]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb88464 // add [F4 F3 F24]
	WORD $0x4ea584a3 // add [F3 F5 F5]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 80(R3), F1
	WORD $0x4ea18466 // add [F6 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea58463 // sub [F3 F3 F5]
	FMOVQ 96(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	WORD $0x4ea684c3 // add [F3 F6 F6]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 80(R3), F1
	WORD $0x4ea18471 // add [F17 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea68463 // sub [F3 F3 F6]
	FMOVQ 96(R3), F1
	WORD $0x4ea18470 // add [F16 F3 F1]
	FMOVQ 112(R3), F1
	WORD $0x4e211cc3 // and [F3 F6 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	FMOVQ 112(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc69 // fmul [F9 F3 F1]
	FMOVQ 144(R3), F1
	WORD $0x4e211cca // and [F10 F6 F1]
	FMOVQ 144(R3), F1
	WORD $0x4e211c84 // and [F4 F4 F1]
	FMOVQ 160(R3), F1
	WORD $0x4ea1854e // add [F14 F10 F1]
	WORD $0x6f300483 // ushr [F3 F4]
	WORD $0x6e351c68 // eor [F8 F3 F21]
	FMOVQ 160(R3), F1
	WORD $0x4ea18483 // add [F3 F4 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x6e351c6d // eor [F13 F3 F21]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x6e27dc64 // fmul [F4 F3 F7]
	FMOVQ 176(R3), F1
	WORD $0x6e21dce3 // fmul [F3 F7 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc8f // fmul [F15 F4 F3]
	WORD $0x6e281d43 // eor [F3 F10 F8]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e281dc3 // eor [F3 F14 F8]
	FMOVQ 256(R3), F1
	WORD $0x4ea1d4eb // fsub [F11 F7 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e2bdc65 // fmul [F5 F3 F11]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2fdc63 // fmul [F3 F3 F15]
	WORD $0x4e23d4cc // fadd [F12 F6 F3]
	WORD $0x6e2d1d43 // eor [F3 F10 F13]
	FMOVQ 256(R3), F1
	WORD $0x4ea1d528 // fsub [F8 F9 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e2d1dc3 // eor [F3 F14 F13]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e2bdc65 // fmul [F5 F3 F11]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2fdc63 // fmul [F3 F3 F15]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	WORD $0x6e29dd23 // fmul [F3 F9 F9]
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	FMOVQ 176(R3), F1
	WORD $0x6e21dd23 // fmul [F3 F9 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4eacd4a3 // fsub [F3 F5 F12]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d583 // fadd [F3 F12 F3]
	FMOVQ 272(R3), F1
	WORD $0x6e21dc72 // fmul [F18 F3 F1]
	FMOVQ 112(R3), F1
	WORD $0x4e211e23 // and [F3 F17 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	FMOVQ 112(R3), F1
	WORD $0x4e211e03 // and [F3 F16 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc69 // fmul [F9 F3 F1]
	FMOVQ 144(R3), F1
	WORD $0x4e211e2a // and [F10 F17 F1]
	FMOVQ 144(R3), F1
	WORD $0x4e211e04 // and [F4 F16 F1]
	FMOVQ 160(R3), F1
	WORD $0x4ea1854e // add [F14 F10 F1]
	WORD $0x6f300483 // ushr [F3 F4]
	WORD $0x6e341c68 // eor [F8 F3 F20]
	FMOVQ 160(R3), F1
	WORD $0x4ea18483 // add [F3 F4 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x6e341c6d // eor [F13 F3 F20]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x6e27dc64 // fmul [F4 F3 F7]
	FMOVQ 176(R3), F1
	WORD $0x6e21dce3 // fmul [F3 F7 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc8f // fmul [F15 F4 F3]
	WORD $0x6e281d43 // eor [F3 F10 F8]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e281dc3 // eor [F3 F14 F8]
	FMOVQ 256(R3), F1
	WORD $0x4ea1d4eb // fsub [F11 F7 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e2bdc65 // fmul [F5 F3 F11]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2fdc63 // fmul [F3 F3 F15]
	WORD $0x4e23d4cc // fadd [F12 F6 F3]
	WORD $0x6e2d1d43 // eor [F3 F10 F13]
	FMOVQ 256(R3), F1
	WORD $0x4ea1d528 // fsub [F8 F9 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e2d1dc3 // eor [F3 F14 F13]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e2bdc65 // fmul [F5 F3 F11]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2fdc63 // fmul [F3 F3 F15]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	WORD $0x6e29dd23 // fmul [F3 F9 F9]
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	FMOVQ 176(R3), F1
	WORD $0x6e21dd23 // fmul [F3 F9 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4eacd4a3 // fsub [F3 F5 F12]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d583 // fadd [F3 F12 F3]
	FMOVQ 288(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d652 // fadd [F18 F18 F3]
	WORD $0x4eb18623 // add [F3 F17 F17]
	WORD $0x4eb08463 // add [F3 F3 F16]
	FMOVQ 80(R3), F1
	WORD $0x4ea1846e // add [F14 F3 F1]
	WORD $0x4eb08603 // add [F3 F16 F16]
	WORD $0x6eb18463 // sub [F3 F3 F17]
	FMOVQ 96(R3), F1
	WORD $0x4ea1846d // add [F13 F3 F1]
	FMOVQ 112(R3), F1
	WORD $0x4e211dc3 // and [F3 F14 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	FMOVQ 112(R3), F1
	WORD $0x4e211da3 // and [F3 F13 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc69 // fmul [F9 F3 F1]
	FMOVQ 144(R3), F1
	WORD $0x4e211dca // and [F10 F14 F1]
	FMOVQ 144(R3), F1
	WORD $0x4e211da4 // and [F4 F13 F1]
	FMOVQ 160(R3), F1
	WORD $0x4ea18550 // add [F16 F10 F1]
	WORD $0x6f300483 // ushr [F3 F4]
	WORD $0x6e331c68 // eor [F8 F3 F19]
	FMOVQ 160(R3), F1
	WORD $0x4ea18483 // add [F3 F4 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x6e331c6f // eor [F15 F3 F19]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x6e27dc64 // fmul [F4 F3 F7]
	FMOVQ 176(R3), F1
	WORD $0x6e21dce3 // fmul [F3 F7 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc91 // fmul [F17 F4 F3]
	WORD $0x6e281d43 // eor [F3 F10 F8]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e281e03 // eor [F3 F16 F8]
	FMOVQ 256(R3), F1
	WORD $0x4ea1d4eb // fsub [F11 F7 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e2bdc65 // fmul [F5 F3 F11]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e31dc63 // fmul [F3 F3 F17]
	WORD $0x4e23d4cc // fadd [F12 F6 F3]
	WORD $0x6e2f1d43 // eor [F3 F10 F15]
	FMOVQ 256(R3), F1
	WORD $0x4ea1d528 // fsub [F8 F9 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e2f1e03 // eor [F3 F16 F15]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e2bdc65 // fmul [F5 F3 F11]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e31dc63 // fmul [F3 F3 F17]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	WORD $0x6e29dd23 // fmul [F3 F9 F9]
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	FMOVQ 176(R3), F1
	WORD $0x6e21dd23 // fmul [F3 F9 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4eacd4a3 // fsub [F3 F5 F12]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d583 // fadd [F3 F12 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d650 // fadd [F16 F18 F3]
	WORD $0x4eae85c3 // add [F3 F14 F14]
	WORD $0x4ead8463 // add [F3 F3 F13]
	FMOVQ 80(R3), F1
	WORD $0x4ea18465 // add [F5 F3 F1]
	WORD $0x4ead85a3 // add [F3 F13 F13]
	WORD $0x6eae8463 // sub [F3 F3 F14]
	FMOVQ 96(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	FMOVQ 112(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	FMOVQ 112(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc69 // fmul [F9 F3 F1]
	FMOVQ 144(R3), F1
	WORD $0x4e211caa // and [F10 F5 F1]
	FMOVQ 144(R3), F1
	WORD $0x4e211c84 // and [F4 F4 F1]
	FMOVQ 160(R3), F1
	WORD $0x4ea1854e // add [F14 F10 F1]
	WORD $0x6f300483 // ushr [F3 F4]
	WORD $0x6e361c68 // eor [F8 F3 F22]
	FMOVQ 160(R3), F1
	WORD $0x4ea18483 // add [F3 F4 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x6e361c6d // eor [F13 F3 F22]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x6e27dc64 // fmul [F4 F3 F7]
	FMOVQ 176(R3), F1
	WORD $0x6e21dce3 // fmul [F3 F7 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc8f // fmul [F15 F4 F3]
	WORD $0x6e281d43 // eor [F3 F10 F8]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e281dc3 // eor [F3 F14 F8]
	FMOVQ 256(R3), F1
	WORD $0x4ea1d4eb // fsub [F11 F7 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e2bdc65 // fmul [F5 F3 F11]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2fdc63 // fmul [F3 F3 F15]
	WORD $0x4e23d4cc // fadd [F12 F6 F3]
	WORD $0x6e2d1d43 // eor [F3 F10 F13]
	FMOVQ 256(R3), F1
	WORD $0x4ea1d528 // fsub [F8 F9 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e2d1dc3 // eor [F3 F14 F13]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 240(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e2bdc65 // fmul [F5 F3 F11]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2fdc63 // fmul [F3 F3 F15]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	WORD $0x6e29dd23 // fmul [F3 F9 F9]
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	FMOVQ 176(R3), F1
	WORD $0x6e21dd23 // fmul [F3 F9 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4eacd4a3 // fsub [F3 F5 F12]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d583 // fadd [F3 F12 F3]
	FMOVQ 320(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d603 // fadd [F3 F16 F3]
	WORD $0x6e23dee4 // fmul [F4 F23 F3]
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	WORD $0x4e3ad463 // fadd [F3 F3 F26]
	ADD R4<<2, R7, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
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
DATA table<>+80(SB)/8, $0x3c6ef3723c6ef372
DATA table<>+88(SB)/8, $0x3c6ef3723c6ef372
DATA table<>+96(SB)/8, $0x1b8735931b873593
DATA table<>+104(SB)/8, $0x1b8735931b873593
DATA table<>+112(SB)/8, $0x000fffff000fffff
DATA table<>+120(SB)/8, $0x000fffff000fffff
DATA table<>+128(SB)/8, $0x3580000035800000
DATA table<>+136(SB)/8, $0x3580000035800000
DATA table<>+144(SB)/8, $0xfff00000fff00000
DATA table<>+152(SB)/8, $0xfff00000fff00000
DATA table<>+160(SB)/8, $0x0010000000100000
DATA table<>+168(SB)/8, $0x0010000000100000
DATA table<>+176(SB)/8, $0x40c0000040c00000
DATA table<>+184(SB)/8, $0x40c0000040c00000
DATA table<>+192(SB)/8, $0x4170000041700000
DATA table<>+200(SB)/8, $0x4170000041700000
DATA table<>+208(SB)/8, $0x4120000041200000
DATA table<>+216(SB)/8, $0x4120000041200000
DATA table<>+224(SB)/8, $0x7feb352d7feb352d
DATA table<>+232(SB)/8, $0x7feb352d7feb352d
DATA table<>+240(SB)/8, $0x846ca68b846ca68b
DATA table<>+248(SB)/8, $0x846ca68b846ca68b
DATA table<>+256(SB)/8, $0x3f8000003f800000
DATA table<>+264(SB)/8, $0x3f8000003f800000
DATA table<>+272(SB)/8, $0x312692a3312692a3
DATA table<>+280(SB)/8, $0x312692a3312692a3
DATA table<>+288(SB)/8, $0x3085421c3085421c
DATA table<>+296(SB)/8, $0x3085421c3085421c
DATA table<>+304(SB)/8, $0x2fd536932fd53693
DATA table<>+312(SB)/8, $0x2fd536932fd53693
DATA table<>+320(SB)/8, $0x2f2a920f2f2a920f
DATA table<>+328(SB)/8, $0x2f2a920f2f2a920f
GLOBL table<>(SB), RODATA|NOPTR, $336
