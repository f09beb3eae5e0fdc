// Code generated from gen/kernels/seabed.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·offsetCoordinatesNEON(SB), 0, $16-72
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD u+56(FP), R5
	MOVD v+64(FP), R6
	MOVD dx_len+16(FP), R9
	MOVD dx_base+8(FP), R8
	MOVD dy_base+32(FP), R7
	MOVD 0(R4), R11
	MOVD 24(R4), R10
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label2
	FMOVS 0(R5), F11
	VDUP V11.S[0], V11.S4
	FMOVS 4(R5), F10
	VDUP V10.S[0], V10.S4
	FMOVS 8(R5), F9
	VDUP V9.S[0], V9.S4
	FMOVS 0(R6), F8
	VDUP V8.S[0], V8.S4
	FMOVS 4(R6), F7
	VDUP V7.S[0], V7.S4
	FMOVS 8(R6), F6
	VDUP V6.S[0], V6.S4
label1:
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd44 // fmul [F4 F10 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d563 // fadd [F3 F11 F3]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	FMOVQ 64(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	WORD $0x4f215465 // shl [F5 F3]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dce4 // fmul [F4 F7 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d503 // fadd [F3 F8 F3]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	FMOVQ 64(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	WORD $0x4f215463 // shl [F3 F3]
	ADD R4<<2, R11, R0
	FMOVQ F5, 0(R0)
	ADD R4<<2, R10, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R9, R4
	BLT label1
label2:
	RET

TEXT ·coverPatchNEON(SB), 0, $16-72
	MOVD $table<>(SB), R3
	MOVD at+48(FP), R4
	MOVD p+56(FP), R8
	FMOVS u+64(FP), F25
	VDUP V25.S[0], V25.S4
	FMOVS v+68(FP), F24
	VDUP V24.S[0], V24.S4
	MOVD cover_len+8(FP), R7
	MOVD 0(R4), R10
	MOVD 24(R4), R9
	MOVD cover_base+0(FP), R5
	MOVD bare_base+24(FP), R6
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
	FMOVS 4(R8), F3
	VDUP V3.S[0], V3.S4
	FMOVQ 80(R3), F1
	WORD $0x4ea18472 // add [F18 F3 F1]
	FMOVS 0(R8), F21
	VDUP V21.S[0], V21.S4
	FMOVQ 80(R3), F1
	WORD $0x4ea18654 // add [F20 F18 F1]
	FMOVQ 96(R3), F0
	FMOVQ 112(R3), F1
	WORD $0x6e211c13 // eor [F19 F0 F1]
label1:
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb98465 // add [F5 F3 F25]
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb88464 // add [F4 F3 F24]
	WORD $0x4ea584a3 // add [F3 F5 F5]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea1846e // add [F14 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea58463 // sub [F3 F3 F5]
	FMOVQ 144(R3), F1
	WORD $0x4ea1846d // add [F13 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211dc3 // and [F3 F14 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211da3 // and [F3 F13 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc69 // fmul [F9 F3 F1]
	FMOVQ 112(R3), F1
	WORD $0x4e211dca // and [F10 F14 F1]
	FMOVQ 112(R3), F1
	WORD $0x4e211da4 // and [F4 F13 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea18550 // add [F16 F10 F1]
	WORD $0x6f300483 // ushr [F3 F4]
	WORD $0x6e321c68 // eor [F8 F3 F18]
	FMOVQ 192(R3), F1
	WORD $0x4ea18483 // add [F3 F4 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x6e321c6f // eor [F15 F3 F18]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x6e27dc64 // fmul [F4 F3 F7]
	FMOVQ 208(R3), F1
	WORD $0x6e21dce3 // fmul [F3 F7 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc91 // fmul [F17 F4 F3]
	WORD $0x6e281d43 // eor [F3 F10 F8]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e281e03 // eor [F3 F16 F8]
	FMOVQ 288(R3), F1
	WORD $0x4ea1d4eb // fsub [F11 F7 F1]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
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
	FMOVQ 288(R3), F1
	WORD $0x4ea1d528 // fsub [F8 F9 F1]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e2f1e03 // eor [F3 F16 F15]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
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
	FMOVQ 208(R3), F1
	WORD $0x6e21dd23 // fmul [F3 F9 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4eacd4a3 // fsub [F3 F5 F12]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d583 // fadd [F3 F12 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4eb5d46f // fsub [F15 F3 F21]
	WORD $0x4eae85c3 // add [F3 F14 F14]
	WORD $0x4ead8463 // add [F3 F3 F13]
	FMOVQ 128(R3), F1
	WORD $0x4ea18468 // add [F8 F3 F1]
	WORD $0x4ead85a3 // add [F3 F13 F13]
	WORD $0x6eae8463 // sub [F3 F3 F14]
	FMOVQ 144(R3), F1
	WORD $0x4ea1846a // add [F10 F3 F1]
	WORD $0x6f2c0503 // ushr [F3 F8]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0543 // ushr [F3 F10]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb48466 // add [F6 F3 F20]
	FMOVQ 96(R3), F1
	WORD $0x6e211d03 // eor [F3 F8 F1]
	WORD $0x4ea33663 // cmgt [F3 F19 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211d43 // eor [F3 F10 F1]
	WORD $0x4ea33663 // cmgt [F3 F19 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8c // mul [F12 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211d43 // and [F3 F10 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d987 // scvtf [F7 F12]
	WORD $0x4e21d968 // scvtf [F8 F11]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 432(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d5e3 // fadd [F3 F15 F3]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R7, R4
	BLT label1
label2:
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label4
	FMOVS 4(R8), F23
	VDUP V23.S[0], V23.S4
	FMOVQ 80(R3), F1
	WORD $0x4ea186e3 // add [F3 F23 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea18463 // add [F3 F3 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea18476 // add [F22 F3 F1]
	FMOVQ 96(R3), F0
	FMOVQ 112(R3), F1
	WORD $0x6e211c11 // eor [F17 F0 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea186d5 // add [F21 F22 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea186ba // add [F26 F21 F1]
label3:
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F18
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	FMOVQ 448(R3), F0
	WORD $0x6ea0e463 // fcmgt [F3 F3 F0]
	FMOVQ 288(R3), F1
	WORD $0x4e211c73 // and [F19 F3 F1]
	FMOVQ 464(R3), F1
	WORD $0x4e211e43 // and [F3 F18 F1]
	FMOVQ 480(R3), F1
	WORD $0x6ea3e434 // fcmgt [F20 F1 F3]
	WORD $0x4eb1ba80 // addv [F0 F20]
	VMOV V0.S[0], R0
	CBZW R0, label5
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb9846f // add [F15 F3 F25]
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb88470 // add [F16 F3 F24]
	WORD $0x4eaf85e3 // add [F3 F15 F15]
	WORD $0x4eb08463 // add [F3 F3 F16]
	FMOVQ 128(R3), F1
	WORD $0x4ea18465 // add [F5 F3 F1]
	WORD $0x4eb08603 // add [F3 F16 F16]
	WORD $0x6eaf8463 // sub [F3 F3 F15]
	FMOVQ 144(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	WORD $0x4ea584a3 // add [F3 F5 F5]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea18466 // add [F6 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea58463 // sub [F3 F3 F5]
	FMOVQ 144(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	WORD $0x4ea684c3 // add [F3 F6 F6]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea1846c // add [F12 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea68463 // sub [F3 F3 F6]
	FMOVQ 144(R3), F1
	WORD $0x4ea1846b // add [F11 F3 F1]
	WORD $0x6f2c0583 // ushr [F3 F12]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0563 // ushr [F3 F11]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb68466 // add [F6 F3 F22]
	FMOVQ 96(R3), F1
	WORD $0x6e211d83 // eor [F3 F12 F1]
	WORD $0x4ea33623 // cmgt [F3 F17 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211d63 // eor [F3 F11 F1]
	WORD $0x4ea33623 // cmgt [F3 F17 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211d83 // and [F3 F12 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211d63 // and [F3 F11 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d947 // scvtf [F7 F10]
	WORD $0x4e21d908 // scvtf [F8 F8]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 496(R3), F1
	WORD $0x6e21dc6e // fmul [F14 F3 F1]
	WORD $0x4eac8583 // add [F3 F12 F12]
	WORD $0x4eab8463 // add [F3 F3 F11]
	FMOVQ 128(R3), F1
	WORD $0x4ea1846d // add [F13 F3 F1]
	WORD $0x4eab8563 // add [F3 F11 F11]
	WORD $0x6eac8463 // sub [F3 F3 F12]
	FMOVQ 144(R3), F1
	WORD $0x4ea1846b // add [F11 F3 F1]
	WORD $0x6f2c05a3 // ushr [F3 F13]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0563 // ushr [F3 F11]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb58466 // add [F6 F3 F21]
	FMOVQ 96(R3), F1
	WORD $0x6e211da3 // eor [F3 F13 F1]
	WORD $0x4ea33623 // cmgt [F3 F17 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211d63 // eor [F3 F11 F1]
	WORD $0x4ea33623 // cmgt [F3 F17 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211da3 // and [F3 F13 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211d63 // and [F3 F11 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d947 // scvtf [F7 F10]
	WORD $0x4e21d908 // scvtf [F8 F8]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 512(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d5ce // fadd [F14 F14 F3]
	WORD $0x4ead85a3 // add [F3 F13 F13]
	WORD $0x4eab8463 // add [F3 F3 F11]
	FMOVQ 128(R3), F1
	WORD $0x4ea18468 // add [F8 F3 F1]
	WORD $0x4eab8563 // add [F3 F11 F11]
	WORD $0x6ead8463 // sub [F3 F3 F13]
	FMOVQ 144(R3), F1
	WORD $0x4ea1846a // add [F10 F3 F1]
	WORD $0x6f2c0503 // ushr [F3 F8]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0543 // ushr [F3 F10]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eba8466 // add [F6 F3 F26]
	FMOVQ 96(R3), F1
	WORD $0x6e211d03 // eor [F3 F8 F1]
	WORD $0x4ea33623 // cmgt [F3 F17 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211d43 // eor [F3 F10 F1]
	WORD $0x4ea33623 // cmgt [F3 F17 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8c // mul [F12 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211d43 // and [F3 F10 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d987 // scvtf [F7 F12]
	WORD $0x4e21d968 // scvtf [F8 F11]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 528(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d5cb // fadd [F11 F14 F3]
	WORD $0x6f2c05e3 // ushr [F3 F15]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0603 // ushr [F3 F16]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb78466 // add [F6 F3 F23]
	FMOVQ 96(R3), F1
	WORD $0x6e211de3 // eor [F3 F15 F1]
	WORD $0x4ea33623 // cmgt [F3 F17 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211e03 // eor [F3 F16 F1]
	WORD $0x4ea33623 // cmgt [F3 F17 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211de3 // and [F3 F15 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211e03 // and [F3 F16 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d947 // scvtf [F7 F10]
	WORD $0x4e21d908 // scvtf [F8 F8]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 544(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 544(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	FMOVQ 560(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 576(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 592(R3), F1
	WORD $0x6e21de43 // fmul [F3 F18 F1]
	WORD $0x6e32dc63 // fmul [F3 F3 F18]
	FMOVQ 288(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23de43 // fmul [F3 F18 F3]
	WORD $0x4e2bd464 // fadd [F4 F3 F11]
	WORD $0x4e25d4a3 // fadd [F3 F5 F5]
	WORD $0x6e23fc83 // fdiv [F3 F4 F3]
	FMOVQ 608(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	FMOVQ 448(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 288(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	VMOV V20.B16, V0.B16
	WORD $0x6e731c60 // bsl [F0 F3 F19]
	VMOV V0.B16, V19.B16
label5:
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de63 // fmul [F3 F19 F3]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R7, R4
	BLT label3
label4:
	RET

TEXT ·addStraightRipplesNEON(SB), 0, $16-80
	MOVD $table<>(SB), R3
	FMOVS amplitude+72(FP), F8
	VDUP V8.S[0], V8.S4
	FMOVS phase+76(FP), F7
	VDUP V7.S[0], V7.S4
	MOVD z_len+8(FP), R6
	MOVD z_base+0(FP), R5
	MOVD cover_base+24(FP), R8
	MOVD phases_base+48(FP), R7
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x4e27d463 // fadd [F3 F3 F7]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 608(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 96(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 624(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 640(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 656(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 672(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 688(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 704(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23dd04 // fmul [F4 F8 F3]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc64 // fmul [F4 F3 F4]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·addRipplesNEON(SB), 0, $96-100
	MOVD $table<>(SB), R3
	MOVD at+72(FP), R4
	MOVD r+80(FP), R5
	FMOVS phase+88(FP), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 80(RSP)
	FMOVS u+92(FP), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 64(RSP)
	FMOVS v+96(FP), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 48(RSP)
	MOVD z_len+8(FP), R8
	MOVD cover_base+24(FP), R7
	MOVD 0(R4), R11
	MOVD 24(R4), R10
	MOVD phases_base+48(FP), R9
	MOVD z_base+0(FP), R6
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
	FMOVS 8(R5), F30
	VDUP V30.S[0], V30.S4
	FMOVS 4(R5), F28
	VDUP V28.S[0], V28.S4
	FMOVQ 720(R3), F1
	WORD $0x6e21df83 // fmul [F3 F28 F1]
	FMOVQ 288(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 736(R3), F1
	WORD $0x6e21dc79 // fmul [F25 F3 F1]
	FMOVQ 752(R3), F1
	WORD $0x6e21df98 // fmul [F24 F28 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea187c3 // add [F3 F30 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea1847d // add [F29 F3 F1]
	FMOVQ 96(R3), F0
	FMOVQ 112(R3), F1
	WORD $0x6e211c17 // eor [F23 F0 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea187a0 // add [F0 F29 F1]
	FMOVQ F0, 32(RSP)
	FMOVS 0(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 16(RSP)
	FMOVQ 496(R3), F2
	WORD $0x6ebce440 // fcmgt [F0 F2 F28]
	WORD $0x6e621f80 // bsl [F0 F28 F2]
	VMOV V0.B16, V31.B16
label1:
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	FMOVQ 448(R3), F0
	WORD $0x6ea0e47a // fcmgt [F26 F3 F0]
	WORD $0x4eb1bb40 // addv [F0 F26]
	VMOV V0.S[0], R0
	CBZW R0, label3
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(RSP), F1
	WORD $0x4ea1846f // add [F15 F3 F1]
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	FMOVQ 48(RSP), F1
	WORD $0x4ea18470 // add [F16 F3 F1]
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	FMOVQ 80(RSP), F1
	WORD $0x4e21d47b // fadd [F27 F3 F1]
	WORD $0x4eaf85e3 // add [F3 F15 F15]
	WORD $0x4eb08463 // add [F3 F3 F16]
	FMOVQ 128(R3), F1
	WORD $0x4ea18465 // add [F5 F3 F1]
	WORD $0x4eb08603 // add [F3 F16 F16]
	WORD $0x6eaf8463 // sub [F3 F3 F15]
	FMOVQ 144(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	WORD $0x4ea584a3 // add [F3 F5 F5]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea18474 // add [F20 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea58463 // sub [F3 F3 F5]
	FMOVQ 144(R3), F1
	WORD $0x4ea18473 // add [F19 F3 F1]
	WORD $0x6f2c0683 // ushr [F3 F20]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0663 // ushr [F3 F19]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4ebd8466 // add [F6 F3 F29]
	FMOVQ 96(R3), F1
	WORD $0x6e211e83 // eor [F3 F20 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211e63 // eor [F3 F19 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c8e // mul [F14 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211e83 // and [F3 F20 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc6a // fmul [F10 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211e63 // and [F3 F19 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc6c // fmul [F12 F3 F1]
	WORD $0x6f300503 // ushr [F3 F8]
	WORD $0x6e231d03 // eor [F3 F8 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e23df26 // fmul [F6 F25 F3]
	WORD $0x4f2a5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e2adc65 // fmul [F5 F3 F10]
	WORD $0x4f345483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e2cdc63 // fmul [F3 F3 F12]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23df03 // fmul [F3 F24 F3]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4a3 // fadd [F3 F5 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d464 // fsub [F4 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc91 // fmul [F17 F4 F3]
	WORD $0x4e2188a3 // frintn [F3 F5]
	WORD $0x4ea3d4a4 // fsub [F4 F5 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc95 // fmul [F21 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4ea1d548 // fsub [F8 F10 F1]
	WORD $0x6f300523 // ushr [F3 F9]
	WORD $0x6e231d23 // eor [F3 F9 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e23df26 // fmul [F6 F25 F3]
	WORD $0x4f2a5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc65 // fmul [F5 F3 F8]
	WORD $0x4f345483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e2cdc63 // fmul [F3 F3 F12]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23df03 // fmul [F3 F24 F3]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4a3 // fadd [F3 F5 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d464 // fsub [F4 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc92 // fmul [F18 F4 F3]
	WORD $0x4e2188a3 // frintn [F3 F5]
	WORD $0x4ea3d4a4 // fsub [F4 F5 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc96 // fmul [F22 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4ea1d587 // fsub [F7 F12 F1]
	WORD $0x6f300563 // ushr [F3 F11]
	WORD $0x6e231d63 // eor [F3 F11 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e23df26 // fmul [F6 F25 F3]
	WORD $0x4f2a5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e2adc65 // fmul [F5 F3 F10]
	WORD $0x4f345483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23df03 // fmul [F3 F24 F3]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4a3 // fadd [F3 F5 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d464 // fsub [F4 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8b // fmul [F11 F4 F3]
	WORD $0x4e2188a3 // frintn [F3 F5]
	WORD $0x4ea3d4a4 // fsub [F4 F5 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8d // fmul [F13 F4 F3]
	WORD $0x6f3005c3 // ushr [F3 F14]
	WORD $0x6e231dc3 // eor [F3 F14 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e23df26 // fmul [F6 F25 F3]
	WORD $0x4f2a5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc65 // fmul [F5 F3 F8]
	WORD $0x4f345483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23df03 // fmul [F3 F24 F3]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4a3 // fadd [F3 F5 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d464 // fsub [F4 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc88 // fmul [F8 F4 F3]
	WORD $0x4e2188a3 // frintn [F3 F5]
	WORD $0x4ea3d4a4 // fsub [F4 F5 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc89 // fmul [F9 F4 F3]
	WORD $0x6e2add44 // fmul [F4 F10 F10]
	WORD $0x4e2ad543 // fadd [F3 F10 F10]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc87 // fmul [F7 F4 F3]
	WORD $0x4eb1d643 // fsub [F3 F18 F17]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d626 // fadd [F6 F17 F3]
	WORD $0x4eabd503 // fsub [F3 F8 F11]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d565 // fadd [F5 F11 F3]
	WORD $0x6e2cdd84 // fmul [F4 F12 F12]
	WORD $0x4e2cd583 // fadd [F3 F12 F12]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc88 // fmul [F8 F4 F3]
	WORD $0x4ea6d4a3 // fsub [F3 F5 F6]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4d1 // fadd [F17 F6 F3]
	WORD $0x4eb5d6c3 // fsub [F3 F22 F21]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d6a4 // fadd [F4 F21 F3]
	WORD $0x4eadd523 // fsub [F3 F9 F13]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d48e // fadd [F14 F4 F3]
	WORD $0x6f2c05e3 // ushr [F3 F15]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0603 // ushr [F3 F16]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4ebe8466 // add [F6 F3 F30]
	FMOVQ 96(R3), F1
	WORD $0x6e211de3 // eor [F3 F15 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211e03 // eor [F3 F16 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211de3 // and [F3 F15 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211e03 // and [F3 F16 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d947 // scvtf [F7 F10]
	WORD $0x4e21d908 // scvtf [F8 F8]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 816(R3), F1
	WORD $0x6e21dc6d // fmul [F13 F3 F1]
	WORD $0x4eb48683 // add [F3 F20 F20]
	WORD $0x4eb38463 // add [F3 F3 F19]
	FMOVQ 128(R3), F1
	WORD $0x4ea18468 // add [F8 F3 F1]
	WORD $0x4eb38663 // add [F3 F19 F19]
	WORD $0x6eb48463 // sub [F3 F3 F20]
	FMOVQ 144(R3), F1
	WORD $0x4ea1846a // add [F10 F3 F1]
	WORD $0x6f2c0503 // ushr [F3 F8]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0543 // ushr [F3 F10]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 32(RSP), F1
	WORD $0x4ea18466 // add [F6 F3 F1]
	FMOVQ 96(R3), F1
	WORD $0x6e211d03 // eor [F3 F8 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211d43 // eor [F3 F10 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8c // mul [F12 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211d43 // and [F3 F10 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d987 // scvtf [F7 F12]
	WORD $0x4e21d968 // scvtf [F8 F11]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 832(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	WORD $0x6e23df83 // fmul [F3 F28 F3]
	WORD $0x4e23d767 // fadd [F7 F27 F3]
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 608(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 96(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 624(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 640(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 656(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 672(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 688(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 704(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a8 // fadd [F8 F5 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 608(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 96(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 624(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 640(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 656(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 672(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 688(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 704(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a5 // fadd [F5 F5 F3]
	WORD $0x6e25de24 // fmul [F4 F17 F5]
	WORD $0x6e28ddc3 // fmul [F3 F14 F8]
	WORD $0x4ea3d486 // fsub [F6 F4 F3]
	WORD $0x6e28de24 // fmul [F4 F17 F8]
	WORD $0x6e25ddc3 // fmul [F3 F14 F5]
	WORD $0x4e23d488 // fadd [F8 F4 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	FMOVQ 16(RSP), F1
	WORD $0x6e21dc69 // fmul [F9 F3 F1]
	WORD $0x6e26dcc7 // fmul [F7 F6 F6]
	WORD $0x6e28dd06 // fmul [F6 F8 F8]
	WORD $0x4e26d4e3 // fadd [F3 F7 F6]
	FMOVQ 480(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 848(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 288(R3), F0
	WORD $0x6e23fc05 // fdiv [F5 F0 F3]
	WORD $0x6e25dfe4 // fmul [F4 F31 F5]
	WORD $0x4ea7d4c3 // fsub [F3 F6 F7]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e23d503 // fadd [F3 F8 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x6e23dd24 // fmul [F4 F9 F3]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d464 // fadd [F4 F3 F4]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	VMOV V26.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
label3:
	ADD $4, R4, R4
	CMP R8, R4
	BLT label1
label2:
	RET

TEXT ·rippleEnvelopeNEON(SB), 0, $16-32
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R5
	MOVD at+8(FP), R4
	MOVD r+16(FP), R6
	FMOVS u+24(FP), F31
	VDUP V31.S[0], V31.S4
	FMOVS v+28(FP), F30
	VDUP V30.S[0], V30.S4
	MOVD 8(R5), R7
	MOVD 0(R4), R10
	MOVD 24(R4), R9
	MOVD 0(R5), R8
	MOVD 24(R5), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
	FMOVS 8(R6), F28
	VDUP V28.S[0], V28.S4
	FMOVS 4(R6), F26
	VDUP V26.S[0], V26.S4
	FMOVQ 720(R3), F1
	WORD $0x6e21df43 // fmul [F3 F26 F1]
	FMOVQ 288(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 736(R3), F1
	WORD $0x6e21dc79 // fmul [F25 F3 F1]
	FMOVQ 752(R3), F1
	WORD $0x6e21df58 // fmul [F24 F26 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea18783 // add [F3 F28 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea1847b // add [F27 F3 F1]
	FMOVQ 96(R3), F0
	FMOVQ 112(R3), F1
	WORD $0x6e211c17 // eor [F23 F0 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea1877d // add [F29 F27 F1]
label1:
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x4ebf846f // add [F15 F3 F31]
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x4ebe8470 // add [F16 F3 F30]
	WORD $0x4eaf85e3 // add [F3 F15 F15]
	WORD $0x4eb08463 // add [F3 F3 F16]
	FMOVQ 128(R3), F1
	WORD $0x4ea18465 // add [F5 F3 F1]
	WORD $0x4eb08603 // add [F3 F16 F16]
	WORD $0x6eaf8463 // sub [F3 F3 F15]
	FMOVQ 144(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	WORD $0x4ea584a3 // add [F3 F5 F5]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea18474 // add [F20 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea58463 // sub [F3 F3 F5]
	FMOVQ 144(R3), F1
	WORD $0x4ea18473 // add [F19 F3 F1]
	WORD $0x6f2c0683 // ushr [F3 F20]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0663 // ushr [F3 F19]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4ebb8466 // add [F6 F3 F27]
	FMOVQ 96(R3), F1
	WORD $0x6e211e83 // eor [F3 F20 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211e63 // eor [F3 F19 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c8e // mul [F14 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211e83 // and [F3 F20 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc6a // fmul [F10 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211e63 // and [F3 F19 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc6c // fmul [F12 F3 F1]
	WORD $0x6f300503 // ushr [F3 F8]
	WORD $0x6e231d03 // eor [F3 F8 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e23df26 // fmul [F6 F25 F3]
	WORD $0x4f2a5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e2adc65 // fmul [F5 F3 F10]
	WORD $0x4f345483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e2cdc63 // fmul [F3 F3 F12]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23df03 // fmul [F3 F24 F3]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4a3 // fadd [F3 F5 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d464 // fsub [F4 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc91 // fmul [F17 F4 F3]
	WORD $0x4e2188a3 // frintn [F3 F5]
	WORD $0x4ea3d4a4 // fsub [F4 F5 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc95 // fmul [F21 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4ea1d548 // fsub [F8 F10 F1]
	WORD $0x6f300523 // ushr [F3 F9]
	WORD $0x6e231d23 // eor [F3 F9 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e23df26 // fmul [F6 F25 F3]
	WORD $0x4f2a5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc65 // fmul [F5 F3 F8]
	WORD $0x4f345483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e2cdc63 // fmul [F3 F3 F12]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23df03 // fmul [F3 F24 F3]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4a3 // fadd [F3 F5 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d464 // fsub [F4 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc92 // fmul [F18 F4 F3]
	WORD $0x4e2188a3 // frintn [F3 F5]
	WORD $0x4ea3d4a4 // fsub [F4 F5 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc96 // fmul [F22 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4ea1d587 // fsub [F7 F12 F1]
	WORD $0x6f300563 // ushr [F3 F11]
	WORD $0x6e231d63 // eor [F3 F11 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e23df26 // fmul [F6 F25 F3]
	WORD $0x4f2a5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e2adc65 // fmul [F5 F3 F10]
	WORD $0x4f345483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23df03 // fmul [F3 F24 F3]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4a3 // fadd [F3 F5 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d464 // fsub [F4 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8b // fmul [F11 F4 F3]
	WORD $0x4e2188a3 // frintn [F3 F5]
	WORD $0x4ea3d4a4 // fsub [F4 F5 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8d // fmul [F13 F4 F3]
	WORD $0x6f3005c3 // ushr [F3 F14]
	WORD $0x6e231dc3 // eor [F3 F14 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e23df26 // fmul [F6 F25 F3]
	WORD $0x4f2a5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc65 // fmul [F5 F3 F8]
	WORD $0x4f345483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23df03 // fmul [F3 F24 F3]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4a3 // fadd [F3 F5 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d464 // fsub [F4 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc88 // fmul [F8 F4 F3]
	WORD $0x4e2188a3 // frintn [F3 F5]
	WORD $0x4ea3d4a4 // fsub [F4 F5 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	FMOVQ 784(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 800(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc89 // fmul [F9 F4 F3]
	WORD $0x6e2add44 // fmul [F4 F10 F10]
	WORD $0x4e2ad543 // fadd [F3 F10 F10]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc87 // fmul [F7 F4 F3]
	WORD $0x4eb1d643 // fsub [F3 F18 F17]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d626 // fadd [F6 F17 F3]
	WORD $0x4eabd503 // fsub [F3 F8 F11]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d565 // fadd [F5 F11 F3]
	WORD $0x6e2cdd84 // fmul [F4 F12 F12]
	WORD $0x4e2cd583 // fadd [F3 F12 F12]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc88 // fmul [F8 F4 F3]
	WORD $0x4ea6d4a3 // fsub [F3 F5 F6]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4d1 // fadd [F17 F6 F3]
	WORD $0x4eb5d6c3 // fsub [F3 F22 F21]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d6a4 // fadd [F4 F21 F3]
	WORD $0x4eadd523 // fsub [F3 F9 F13]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d48e // fadd [F14 F4 F3]
	WORD $0x6f2c05e3 // ushr [F3 F15]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0603 // ushr [F3 F16]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4ebc8466 // add [F6 F3 F28]
	FMOVQ 96(R3), F1
	WORD $0x6e211de3 // eor [F3 F15 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211e03 // eor [F3 F16 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211de3 // and [F3 F15 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211e03 // and [F3 F16 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d947 // scvtf [F7 F10]
	WORD $0x4e21d908 // scvtf [F8 F8]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 816(R3), F1
	WORD $0x6e21dc6d // fmul [F13 F3 F1]
	WORD $0x4eb48683 // add [F3 F20 F20]
	WORD $0x4eb38463 // add [F3 F3 F19]
	FMOVQ 128(R3), F1
	WORD $0x4ea18468 // add [F8 F3 F1]
	WORD $0x4eb38663 // add [F3 F19 F19]
	WORD $0x6eb48463 // sub [F3 F3 F20]
	FMOVQ 144(R3), F1
	WORD $0x4ea1846a // add [F10 F3 F1]
	WORD $0x6f2c0503 // ushr [F3 F8]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0543 // ushr [F3 F10]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4ebd8466 // add [F6 F3 F29]
	FMOVQ 96(R3), F1
	WORD $0x6e211d03 // eor [F3 F8 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211d43 // eor [F3 F10 F1]
	WORD $0x4ea336e3 // cmgt [F3 F23 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8c // mul [F12 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211d43 // and [F3 F10 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d987 // scvtf [F7 F12]
	WORD $0x4e21d968 // scvtf [F8 F11]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 832(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	WORD $0x6e23df43 // fmul [F3 F26 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d467 // fadd [F7 F3 F1]
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 608(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 96(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 624(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 640(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 656(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 672(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 688(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 704(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a8 // fadd [F8 F5 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 608(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 96(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 624(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 640(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 656(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 672(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 688(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 704(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a5 // fadd [F5 F5 F3]
	WORD $0x6e25de24 // fmul [F4 F17 F5]
	WORD $0x6e28ddc3 // fmul [F3 F14 F8]
	WORD $0x4ea3d486 // fsub [F6 F4 F3]
	WORD $0x6e28de24 // fmul [F4 F17 F8]
	WORD $0x6e25ddc3 // fmul [F3 F14 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	ADD R4<<2, R8, R0
	FMOVQ F6, 0(R0)
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R7, R4
	BLT label1
label2:
	RET

TEXT ·planeWaveNEON(SB), 0, $16-32
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD phases_len+16(FP), R5
	MOVD phases_base+8(FP), R8
	MOVD 0(R4), R7
	MOVD 24(R4), R6
	MOVD $0, R0
	MOVD R0, R4
	CMP R5, R4
	BGE label2
label1:
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F7
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 608(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 96(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 624(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 640(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 656(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 672(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 688(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 704(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a8 // fadd [F8 F5 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 608(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 96(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 624(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 640(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 656(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 672(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 688(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 704(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	ADD R4<<2, R7, R0
	FMOVQ F3, 0(R0)
	ADD R4<<2, R6, R0
	FMOVQ F8, 0(R0)
	ADD $4, R4, R4
	CMP R5, R4
	BLT label1
label2:
	RET

TEXT ·addRoughnessNEON(SB), 0, $16-72
	MOVD $table<>(SB), R3
	MOVD at+48(FP), R4
	FMOVS deviation+56(FP), F23
	VDUP V23.S[0], V23.S4
	FMOVS seed+60(FP), F19
	VDUP V19.S[0], V19.S4
	FMOVS u+64(FP), F22
	VDUP V22.S[0], V22.S4
	FMOVS v+68(FP), F21
	VDUP V21.S[0], V21.S4
	MOVD z_len+8(FP), R7
	MOVD cover_base+24(FP), R6
	MOVD 0(R4), R9
	MOVD 24(R4), R8
	MOVD z_base+0(FP), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
	FMOVQ 96(R3), F0
	FMOVQ 112(R3), F1
	WORD $0x6e211c0f // eor [F15 F0 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea18672 // add [F18 F19 F1]
	FMOVQ 80(R3), F1
	WORD $0x4ea18654 // add [F20 F18 F1]
label1:
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	FMOVQ 448(R3), F0
	WORD $0x6ea0e470 // fcmgt [F16 F3 F0]
	WORD $0x4eb1ba00 // addv [F0 F16]
	VMOV V0.S[0], R0
	CBZW R0, label3
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb6846c // add [F12 F3 F22]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb5846b // add [F11 F3 F21]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6e37dc71 // fmul [F17 F3 F23]
	WORD $0x6f2c0583 // ushr [F3 F12]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0563 // ushr [F3 F11]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb38466 // add [F6 F3 F19]
	FMOVQ 96(R3), F1
	WORD $0x6e211d83 // eor [F3 F12 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211d63 // eor [F3 F11 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211d83 // and [F3 F12 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211d63 // and [F3 F11 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d947 // scvtf [F7 F10]
	WORD $0x4e21d908 // scvtf [F8 F8]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 864(R3), F1
	WORD $0x6e21dc6e // fmul [F14 F3 F1]
	WORD $0x4eac8583 // add [F3 F12 F12]
	WORD $0x4eab8463 // add [F3 F3 F11]
	FMOVQ 128(R3), F1
	WORD $0x4ea1846d // add [F13 F3 F1]
	WORD $0x4eab8563 // add [F3 F11 F11]
	WORD $0x6eac8463 // sub [F3 F3 F12]
	FMOVQ 144(R3), F1
	WORD $0x4ea1846b // add [F11 F3 F1]
	WORD $0x6f2c05a3 // ushr [F3 F13]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0563 // ushr [F3 F11]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb28466 // add [F6 F3 F18]
	FMOVQ 96(R3), F1
	WORD $0x6e211da3 // eor [F3 F13 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211d63 // eor [F3 F11 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211da3 // and [F3 F13 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211d63 // and [F3 F11 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d947 // scvtf [F7 F10]
	WORD $0x4e21d908 // scvtf [F8 F8]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 880(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d5ce // fadd [F14 F14 F3]
	WORD $0x4ead85a3 // add [F3 F13 F13]
	WORD $0x4eab8463 // add [F3 F3 F11]
	FMOVQ 128(R3), F1
	WORD $0x4ea18468 // add [F8 F3 F1]
	WORD $0x4eab8563 // add [F3 F11 F11]
	WORD $0x6ead8463 // sub [F3 F3 F13]
	FMOVQ 144(R3), F1
	WORD $0x4ea1846a // add [F10 F3 F1]
	WORD $0x6f2c0503 // ushr [F3 F8]
	FMOVQ 320(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0543 // ushr [F3 F10]
	FMOVQ 336(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb48466 // add [F6 F3 F20]
	FMOVQ 96(R3), F1
	WORD $0x6e211d03 // eor [F3 F8 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 320(R3), F1
	FMOVQ 352(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 96(R3), F1
	WORD $0x6e211d43 // eor [F3 F10 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 336(R3), F1
	FMOVQ 368(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8c // mul [F12 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 384(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211d43 // and [F3 F10 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d987 // scvtf [F7 F12]
	WORD $0x4e21d968 // scvtf [F8 F11]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 400(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 896(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d5c3 // fadd [F3 F14 F3]
	WORD $0x6e23de24 // fmul [F4 F17 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d464 // fadd [F4 F3 F4]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	VMOV V16.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
label3:
	ADD $4, R4, R4
	CMP R7, R4
	BLT label1
label2:
	RET

TEXT ·addScaledNEON(SB), 0, $16-52
	MOVD $table<>(SB), R3
	FMOVS k+48(FP), F5
	VDUP V5.S[0], V5.S4
	MOVD dst_len+8(FP), R6
	MOVD dst_base+0(FP), R5
	MOVD x_base+24(FP), R7
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	ADD R4<<2, R5, R0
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
DATA table<>+64(SB)/8, $0x4f0000004f000000
DATA table<>+72(SB)/8, $0x4f0000004f000000
DATA table<>+80(SB)/8, $0x9e3779b99e3779b9
DATA table<>+88(SB)/8, $0x9e3779b99e3779b9
DATA table<>+96(SB)/8, $0x8000000080000000
DATA table<>+104(SB)/8, $0x8000000080000000
DATA table<>+112(SB)/8, $0xfff00000fff00000
DATA table<>+120(SB)/8, $0xfff00000fff00000
DATA table<>+128(SB)/8, $0x3c6ef3723c6ef372
DATA table<>+136(SB)/8, $0x3c6ef3723c6ef372
DATA table<>+144(SB)/8, $0x1b8735931b873593
DATA table<>+152(SB)/8, $0x1b8735931b873593
DATA table<>+160(SB)/8, $0x000fffff000fffff
DATA table<>+168(SB)/8, $0x000fffff000fffff
DATA table<>+176(SB)/8, $0x3580000035800000
DATA table<>+184(SB)/8, $0x3580000035800000
DATA table<>+192(SB)/8, $0x0010000000100000
DATA table<>+200(SB)/8, $0x0010000000100000
DATA table<>+208(SB)/8, $0x40c0000040c00000
DATA table<>+216(SB)/8, $0x40c0000040c00000
DATA table<>+224(SB)/8, $0x4170000041700000
DATA table<>+232(SB)/8, $0x4170000041700000
DATA table<>+240(SB)/8, $0x4120000041200000
DATA table<>+248(SB)/8, $0x4120000041200000
DATA table<>+256(SB)/8, $0x7feb352d7feb352d
DATA table<>+264(SB)/8, $0x7feb352d7feb352d
DATA table<>+272(SB)/8, $0x846ca68b846ca68b
DATA table<>+280(SB)/8, $0x846ca68b846ca68b
DATA table<>+288(SB)/8, $0x3f8000003f800000
DATA table<>+296(SB)/8, $0x3f8000003f800000
DATA table<>+304(SB)/8, $0x3120caea3120caea
DATA table<>+312(SB)/8, $0x3120caea3120caea
DATA table<>+320(SB)/8, $0x9e3779b19e3779b1
DATA table<>+328(SB)/8, $0x9e3779b19e3779b1
DATA table<>+336(SB)/8, $0x85ebca7785ebca77
DATA table<>+344(SB)/8, $0x85ebca7785ebca77
DATA table<>+352(SB)/8, $0x269c69b1269c69b1
DATA table<>+360(SB)/8, $0x269c69b1269c69b1
DATA table<>+368(SB)/8, $0xc9445a77c9445a77
DATA table<>+376(SB)/8, $0xc9445a77c9445a77
DATA table<>+384(SB)/8, $0x0000000100000001
DATA table<>+392(SB)/8, $0x0000000100000001
DATA table<>+400(SB)/8, $0x4040000040400000
DATA table<>+408(SB)/8, $0x4040000040400000
DATA table<>+416(SB)/8, $0x3095390c3095390c
DATA table<>+424(SB)/8, $0x3095390c3095390c
DATA table<>+432(SB)/8, $0x3ed1eb853ed1eb85
DATA table<>+440(SB)/8, $0x3ed1eb853ed1eb85
DATA table<>+448(SB)/8, $0x0000000000000000
DATA table<>+456(SB)/8, $0x0000000000000000
DATA table<>+464(SB)/8, $0x7fffffff7fffffff
DATA table<>+472(SB)/8, $0x7fffffff7fffffff
DATA table<>+480(SB)/8, $0x3f6666663f666666
DATA table<>+488(SB)/8, $0x3f6666663f666666
DATA table<>+496(SB)/8, $0x3e4ccccd3e4ccccd
DATA table<>+504(SB)/8, $0x3e4ccccd3e4ccccd
DATA table<>+512(SB)/8, $0x3df5c28f3df5c28f
DATA table<>+520(SB)/8, $0x3df5c28f3df5c28f
DATA table<>+528(SB)/8, $0x3d8f5c293d8f5c29
DATA table<>+536(SB)/8, $0x3d8f5c293d8f5c29
DATA table<>+544(SB)/8, $0x3e851eb83e851eb8
DATA table<>+552(SB)/8, $0x3e851eb83e851eb8
DATA table<>+560(SB)/8, $0x3d75c28f3d75c28f
DATA table<>+568(SB)/8, $0x3d75c28f3d75c28f
DATA table<>+576(SB)/8, $0x3f3333333f333333
DATA table<>+584(SB)/8, $0x3f3333333f333333
DATA table<>+592(SB)/8, $0x3fcccccd3fcccccd
DATA table<>+600(SB)/8, $0x3fcccccd3fcccccd
DATA table<>+608(SB)/8, $0x3f0000003f000000
DATA table<>+616(SB)/8, $0x3f0000003f000000
DATA table<>+624(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+632(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+640(SB)/8, $0x32d3932232d39322
DATA table<>+648(SB)/8, $0x32d3932232d39322
DATA table<>+656(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+664(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+672(SB)/8, $0xb9500d01b9500d01
DATA table<>+680(SB)/8, $0xb9500d01b9500d01
DATA table<>+688(SB)/8, $0x3c0888893c088889
DATA table<>+696(SB)/8, $0x3c0888893c088889
DATA table<>+704(SB)/8, $0xbe2aaaabbe2aaaab
DATA table<>+712(SB)/8, $0xbe2aaaabbe2aaaab
DATA table<>+720(SB)/8, $0x4000000040000000
DATA table<>+728(SB)/8, $0x4000000040000000
DATA table<>+736(SB)/8, $0x2f8000002f800000
DATA table<>+744(SB)/8, $0x2f8000002f800000
DATA table<>+752(SB)/8, $0x2fe666662fe66666
DATA table<>+760(SB)/8, $0x2fe666662fe66666
DATA table<>+768(SB)/8, $0x3e8000003e800000
DATA table<>+776(SB)/8, $0x3e8000003e800000
DATA table<>+784(SB)/8, $0x4180000041800000
DATA table<>+792(SB)/8, $0x4180000041800000
DATA table<>+800(SB)/8, $0x4100000041000000
DATA table<>+808(SB)/8, $0x4100000041000000
DATA table<>+816(SB)/8, $0x3f4000003f400000
DATA table<>+824(SB)/8, $0x3f4000003f400000
DATA table<>+832(SB)/8, $0x3e051eb83e051eb8
DATA table<>+840(SB)/8, $0x3e051eb83e051eb8
DATA table<>+848(SB)/8, $0x3cf5c28f3cf5c28f
DATA table<>+856(SB)/8, $0x3cf5c28f3cf5c28f
DATA table<>+864(SB)/8, $0x3f4ccccd3f4ccccd
DATA table<>+872(SB)/8, $0x3f4ccccd3f4ccccd
DATA table<>+880(SB)/8, $0x3f051eb83f051eb8
DATA table<>+888(SB)/8, $0x3f051eb83f051eb8
DATA table<>+896(SB)/8, $0x3e99999a3e99999a
DATA table<>+904(SB)/8, $0x3e99999a3e99999a
GLOBL table<>(SB), RODATA|NOPTR, $912
