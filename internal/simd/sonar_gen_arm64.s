// Code generated from gen/kernels/sonar.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·sightNEON(SB), 0, $16-24
	MOVD $table<>(SB), R3
	MOVD p+0(FP), R4
	MOVD s+8(FP), R6
	MOVD 8(R4), R8
	MOVD 0(R4), R12
	MOVD 24(R4), R11
	MOVD 120(R4), R10
	MOVD 144(R4), R9
	MOVD $0, R0
	MOVD R0, R7
	MOVD $0, R0
	MOVD R0, R5
	CMP R8, R5
	BGE label2
label1:
	ADD R5<<2, R12, R0
	FMOVQ 0(R0), F8
	ADD R5<<2, R11, R0
	FMOVQ 0(R0), F4
	FMOVS 0(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea3d484 // fsub [F4 F4 F3]
	FMOVS 4(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc86 // fmul [F6 F4 F3]
	FMOVS 8(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea6d467 // fsub [F7 F3 F6]
	FMOVQ 64(R3), F1
	WORD $0x6e27e425 // fcmge [F5 F1 F7]
	SUB R5, R8, R4
	VDUP R4, V4.S4
	FMOVQ (R3), F3
	WORD $0x4ea33483 // cmgt [F3 F4 F3]
	WORD $0x4e231ca3 // and [F3 F5 F3]
	WORD $0x4eb1b860 // addv [F0 F3]
	VMOV V0.S[0], R4
	NEGW R4, R4
	ADD R4, R7, R7
	FMOVQ 80(R3), F1
	WORD $0x6e211cc4 // eor [F4 F6 F1]
	FMOVS 8(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	WORD $0x6e23dc86 // fmul [F6 F4 F3]
	WORD $0x6e28dd03 // fmul [F3 F8 F8]
	WORD $0x4e26d465 // fadd [F5 F3 F6]
	FMOVQ 96(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6ea1f864 // fsqrt [F4 F3]
	FMOVQ 96(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	FMOVQ 64(R3), F0
	WORD $0x6ea0e4a5 // fcmgt [F5 F5 F0]
	WORD $0x6e23fcc4 // fdiv [F4 F6 F3]
	FMOVQ 80(R3), F1
	WORD $0x6e211c63 // eor [F3 F3 F1]
	VMOV V5.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V5.B16
	FMOVQ 64(R3), F0
	WORD $0x6ea0e4e4 // fcmgt [F4 F7 F0]
	WORD $0x6e27fd03 // fdiv [F3 F8 F7]
	VMOV V4.B16, V0.B16
	FMOVQ 112(R3), F2
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	ADD R5<<2, R10, R0
	FMOVQ F3, 0(R0)
	FMOVQ 80(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	VMOV V4.B16, V0.B16
	FMOVQ 64(R3), F2
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	ADD R5<<2, R9, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	CMP R8, R5
	BLT label1
label2:
	MOVD R7, above+16(FP)
	RET

TEXT ·slopeNEON(SB), 0, $16-24
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R5
	MOVD p+8(FP), R4
	MOVD s+16(FP), R10
	MOVD 8(R5), R11
	MOVD 24(R4), R9
	MOVD 48(R4), R8
	MOVD 72(R4), R7
	MOVD 96(R4), R6
	MOVD 0(R5), R12
	MOVD 24(R5), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R11, R4
	BGE label2
label1:
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F8
	ADD R4<<2, R9, R0
	FMOVQ 4(R0), F7
	WORD $0x4ea8d4e4 // fsub [F4 F7 F8]
	FMOVS 4(R10), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc89 // fmul [F9 F4 F3]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea8d464 // fsub [F4 F3 F8]
	ADD R4<<2, R8, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	FMOVQ 96(R3), F1
	WORD $0x4e211c65 // and [F5 F3 F1]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea8d464 // fsub [F4 F3 F8]
	ADD R4<<2, R7, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	FMOVQ 96(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	FMOVQ 144(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6ea5e460 // fcmgt [F0 F3 F5]
	WORD $0x6e631ca0 // bsl [F0 F5 F3]
	VMOV V0.B16, V4.B16
	FMOVQ 144(R3), F1
	WORD $0x6ea4e425 // fcmgt [F5 F1 F4]
	FMOVS 4(R10), F3
	VDUP V3.S[0], V3.S4
	FMOVQ 128(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	VMOV V5.B16, V0.B16
	FMOVQ 64(R3), F2
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V6.B16
	WORD $0x6ea8e4e5 // fcmgt [F5 F7 F8]
	ADD R4<<2, R6, R0
	FMOVQ 4(R0), F4
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	VMOV V5.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V5.B16
	WORD $0x6e29dd23 // fmul [F3 F9 F9]
	FMOVQ 160(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	WORD $0x6e26dcc3 // fmul [F3 F6 F6]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	ADD R4<<2, R12, R0
	FMOVQ F5, 0(R0)
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R11, R4
	BLT label1
label2:
	RET

TEXT ·echoNEON(SB), 0, $16-24
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD p+8(FP), R5
	MOVD s+16(FP), R6
	MOVD 8(R4), R9
	MOVD 24(R5), R7
	MOVD 0(R5), R8
	MOVD 24(R4), R5
	MOVD 48(R4), R11
	MOVD 0(R4), R12
	MOVD 72(R4), R10
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label2
label1:
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F6
	ADD R4<<2, R7, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea6d464 // fsub [F4 F3 F6]
	FMOVS 4(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc87 // fmul [F7 F4 F3]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	FMOVQ 128(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVS 8(R6), F5
	VDUP V5.S[0], V5.S4
	FMOVS 0(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea3d4c4 // fsub [F4 F6 F3]
	FMOVS 4(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4ea3d4a4 // fsub [F4 F5 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dce3 // fmul [F3 F7 F1]
	WORD $0x4ea3d485 // fsub [F5 F4 F3]
	WORD $0x6e28dce3 // fmul [F3 F7 F8]
	WORD $0x4e25d463 // fadd [F3 F3 F5]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dc67 // fmul [F7 F3 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F6
	WORD $0x6e28dd04 // fmul [F4 F8 F8]
	WORD $0x6e25dca3 // fmul [F3 F5 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x6e23fce3 // fdiv [F3 F7 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R11, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R9, R4
	BLT label1
label2:
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label4
label3:
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F1
	WORD $0x6ea18c63 // cmeq [F3 F3 F1]
	FMOVQ 176(R3), F1
	WORD $0x6e211c69 // eor [F9 F3 F1]
	WORD $0x4eb1b920 // addv [F0 F9]
	VMOV V0.S[0], R0
	CBZW R0, label5
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F10
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23fc83 // fdiv [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 160(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	FMOVQ 192(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 224(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 256(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 272(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 288(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 320(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 128(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 352(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dd43 // fmul [F3 F10 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V4.B16
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	VMOV V9.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R10, R0
	FMOVQ F3, 0(R0)
label5:
	ADD $4, R4, R4
	CMP R9, R4
	BLT label3
label4:
	RET

TEXT ·shareNEON(SB), 0, $16-28
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD p+8(FP), R5
	MOVD s+16(FP), R14
	FMOVS first+24(FP), F11
	VDUP V11.S[0], V11.S4
	MOVD 8(R4), R7
	MOVD 144(R5), R6
	MOVD 0(R4), R13
	MOVD 120(R5), R5
	MOVD 48(R4), R12
	MOVD 96(R4), R11
	MOVD 120(R4), R10
	MOVD 144(R4), R9
	MOVD 168(R4), R8
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
label1:
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F6
	ADD R4<<2, R6, R0
	FMOVQ 4(R0), F3
	FMOVQ 160(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	WORD $0x4e2198ca // frintm [F10 F6]
	ADD R4<<2, R13, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F1
	WORD $0x6ea18c64 // cmeq [F4 F3 F1]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	FMOVQ 112(R3), F0
	WORD $0x6ea0e463 // fcmgt [F3 F3 F0]
	WORD $0x4e231c85 // and [F5 F4 F3]
	ADD R4<<2, R5, R0
	FMOVQ 4(R0), F4
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6ea3e483 // fcmgt [F3 F4 F3]
	WORD $0x4e231ca4 // and [F4 F5 F3]
	WORD $0x6ea6e503 // fcmgt [F3 F8 F6]
	WORD $0x4e231c84 // and [F4 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d543 // fadd [F3 F10 F1]
	WORD $0x6e28e463 // fcmge [F3 F3 F8]
	WORD $0x4e231c84 // and [F4 F4 F3]
	FMOVQ 96(R3), F1
	WORD $0x4e211d43 // and [F3 F10 F1]
	FMOVQ 400(R3), F1
	WORD $0x6ea3e423 // fcmgt [F3 F1 F3]
	WORD $0x4e231c89 // and [F9 F4 F3]
	FMOVS 12(R14), F4
	VDUP V4.S[0], V4.S4
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dc87 // fmul [F7 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e21d543 // fadd [F3 F10 F1]
	WORD $0x4ea6d464 // fsub [F4 F3 F6]
	WORD $0x4ea6d503 // fsub [F3 F8 F6]
	WORD $0x6e23fc83 // fdiv [F3 F4 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 160(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dce5 // fmul [F5 F7 F3]
	VDUP R4, V4.S4
	FMOVQ (R3), F3
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4ea38564 // add [F4 F11 F3]
	VMOV V9.B16, V0.B16
	FMOVQ 64(R3), F2
	WORD $0x6e621d40 // bsl [F0 F10 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	VMOV V9.B16, V0.B16
	FMOVQ 176(R3), F2
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R11, R0
	FMOVQ F3, 0(R0)
	WORD $0x4ea5d4e3 // fsub [F3 F7 F5]
	ADD R4<<2, R10, R0
	FMOVQ F5, 0(R0)
	ADD R4<<2, R9, R0
	FMOVQ F3, 0(R0)
	ADD R4<<2, R6, R0
	FMOVQ 4(R0), F3
	WORD $0x4e219863 // frintm [F3 F3]
	WORD $0x4e2ae463 // fcmeq [F3 F3 F10]
	WORD $0x4e231d23 // and [F3 F9 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 64(R3), F1
	FMOVQ 416(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 432(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x0e612860 // xtn [F0 F3]
	WORD $0x0e212800 // xtn [F0 F0]
	ADD R4<<0, R8, R0
	FMOVS F0, 0(R0)
	ADD $4, R4, R4
	CMP R7, R4
	BLT label1
label2:
	RET

TEXT ·addSharesNEON(SB), 0, $16-72
	MOVD $table<>(SB), R3
	MOVD power_len+8(FP), R6
	MOVD power_base+0(FP), R5
	MOVD second_base+48(FP), R8
	MOVD first_base+24(FP), R7
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	VDUP R4, V4.S4
	FMOVQ (R3), F3
	WORD $0x4ea38484 // add [F4 F4 F3]
	VDUP R6, V3.S4
	WORD $0x4ea43465 // cmgt [F5 F3 F4]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	VMOV V5.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·randomSpeckleNEON(SB), 0, $16-32
	MOVD $table<>(SB), R3
	MOVD s+24(FP), R6
	MOVD dst_len+8(FP), R8
	MOVD dst_base+0(FP), R9
	MOVD $0, R0
	MOVD R0, R7
	CMP R8, R7
	BGE label2
label1:
	FMOVS 12(R6), F5
	VDUP V5.S[0], V5.S4
	VDUP R7, V4.S4
	FMOVQ (R3), F3
	WORD $0x4ea38484 // add [F4 F4 F3]
	FMOVS 20(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea39c83 // mul [F3 F4 F3]
	WORD $0x4ea384a6 // add [F6 F5 F3]
	VMOV V6.B16, V3.B16
	FMOVQ 448(R3), F0
	FMOVQ 64(R3), F1
	WORD $0x4ea19c07 // mul [F7 F0 F1]
	WORD $0x4ea78463 // add [F3 F3 F7]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 480(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 416(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 496(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	MOVD 0(R6), R4
	MOVD $-1, R1
	ADD R1, R4, R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R5, R4
	BGE label4
label3:
	FMOVS 16(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea384c6 // add [F6 F6 F3]
	VMOV V6.B16, V3.B16
	WORD $0x4ea78463 // add [F3 F3 F7]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 464(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 480(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 416(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 496(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dca5 // fmul [F5 F5 F3]
	MOVD $1, R1
	ADD R1, R4, R4
	CMP R5, R4
	BLT label3
label4:
	ADD R7<<2, R9, R0
	FMOVQ F5, 0(R0)
	ADD $4, R7, R7
	CMP R8, R7
	BLT label1
label2:
	RET

TEXT ·blurRowNEON(SB), 0, $16-48
	MOVD $table<>(SB), R3
	MOVD dst_len+8(FP), R6
	MOVD power_base+24(FP), R5
	MOVD dst_base+0(FP), R7
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R5, R0
	FMOVQ 4(R0), F5
	ADD R4<<2, R5, R0
	FMOVQ 8(R0), F3
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVQ 512(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	ADD R4<<2, R7, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·developNEON(SB), 0, $16-40
	MOVD $table<>(SB), R3
	MOVD e+24(FP), R4
	MOVD s+32(FP), R5
	MOVD dst_len+8(FP), R7
	MOVD dst_base+0(FP), R6
	MOVD 0(R4), R11
	MOVD 24(R4), R10
	MOVD 48(R4), R9
	MOVD 72(R4), R8
	MOVD 0(R5), R4
	VDUP R4, V3.S4
	WORD $0x4e21d86d // scvtf [F13 F3]
	FMOVQ 160(R3), F2
	WORD $0x6ea2e5a0 // fcmgt [F0 F13 F2]
	WORD $0x6e621da0 // bsl [F0 F13 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 528(R3), F0
	WORD $0x6e23fc0e // fdiv [F14 F0 F3]
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
label1:
	FMOVQ 64(R3), F0
	WORD $0x6ea0e5a7 // fcmgt [F7 F13 F0]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F4
	FMOVQ 544(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 560(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 576(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 592(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 608(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e2edc63 // fmul [F3 F3 F14]
	VMOV V7.B16, V0.B16
	FMOVQ 160(R3), F2
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V9.B16
	FMOVS 8(R5), F3
	VDUP V3.S[0], V3.S4
	FMOVQ 64(R3), F0
	WORD $0x6ea0e46a // fcmgt [F10 F3 F0]
	WORD $0x4eb1b940 // addv [F0 F10]
	VMOV V0.S[0], R0
	CBZW R0, label3
	FMOVS 8(R5), F4
	VDUP V4.S[0], V4.S4
	FMOVS 8(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 160(R3), F0
	WORD $0x4ea3d40c // fsub [F12 F0 F3]
	FMOVS 8(R5), F11
	VDUP V11.S[0], V11.S4
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F8
	FMOVQ 512(R3), F1
	WORD $0x6e21dd04 // fmul [F4 F8 F1]
	FMOVQ 160(R3), F0
	WORD $0x4ea8d403 // fsub [F3 F0 F8]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	FMOVQ 544(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 560(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 576(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 592(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 608(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	FMOVQ 528(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	FMOVQ 624(R3), F1
	WORD $0x4ea1d4a4 // fsub [F4 F5 F1]
	FMOVQ 640(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 656(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 672(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 688(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 704(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 720(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 736(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 752(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 768(R3), F1
	WORD $0x4e21d466 // fadd [F6 F3 F1]
	FMOVQ 384(R3), F0
	WORD $0x6e20e4a7 // fcmge [F7 F5 F0]
	WORD $0x6ea1f8a3 // fsqrt [F3 F5]
	FMOVQ 784(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 800(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 816(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 832(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 848(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 864(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 880(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 896(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 912(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 928(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	VMOV V7.B16, V0.B16
	WORD $0x6e661c60 // bsl [F0 F3 F6]
	VMOV V0.B16, V6.B16
	FMOVQ 944(R3), F1
	WORD $0x6e21dcc4 // fmul [F4 F6 F1]
	FMOVQ 240(R3), F1
	WORD $0x6e21dd03 // fmul [F3 F8 F1]
	FMOVQ 160(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x6e23dd63 // fmul [F3 F11 F3]
	WORD $0x4e23d583 // fadd [F3 F12 F3]
	WORD $0x6e23dc64 // fmul [F4 F3 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	VMOV V10.B16, V0.B16
	WORD $0x6e691c60 // bsl [F0 F3 F9]
	VMOV V0.B16, V9.B16
label3:
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F5
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVQ 512(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	FMOVQ 960(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R7, R4
	BLT label1
label2:
	RET

TEXT ·decibelsNEON(SB), 0, $16-24
	MOVD $table<>(SB), R3
	MOVD power_len+8(FP), R6
	MOVD power_base+0(FP), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F4
	FMOVQ 544(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 560(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 576(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 592(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 608(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	FMOVQ 976(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·blankNEON(SB), 0, $16-48
	MOVD $table<>(SB), R3
	MOVD level_len+8(FP), R6
	MOVD height_base+24(FP), R7
	MOVD level_base+0(FP), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	FMOVQ 112(R3), F0
	WORD $0x6e20e464 // fcmge [F4 F3 F0]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	VMOV V4.B16, V0.B16
	FMOVQ 992(R3), F2
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·toneNEON(SB), 0, $16-72
	MOVD $table<>(SB), R3
	MOVD level_len+32(FP), R5
	MOVD level_base+24(FP), R8
	MOVD levelBed_base+48(FP), R7
	MOVD grey_base+0(FP), R6
	MOVD $0, R0
	MOVD R0, R4
	CMP R5, R4
	BGE label2
label1:
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea3d483 // fsub [F3 F4 F3]
	FMOVQ 1008(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	FMOVQ 1024(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 160(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 1040(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x0e612860 // xtn [F0 F3]
	WORD $0x0e212800 // xtn [F0 F0]
	ADD R4<<0, R6, R0
	FMOVS F0, 0(R0)
	ADD $4, R4, R4
	CMP R5, R4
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
DATA table<>+64(SB)/8, $0x0000000000000000
DATA table<>+72(SB)/8, $0x0000000000000000
DATA table<>+80(SB)/8, $0x8000000080000000
DATA table<>+88(SB)/8, $0x8000000080000000
DATA table<>+96(SB)/8, $0x7fffffff7fffffff
DATA table<>+104(SB)/8, $0x7fffffff7fffffff
DATA table<>+112(SB)/8, $0xf149f2caf149f2ca
DATA table<>+120(SB)/8, $0xf149f2caf149f2ca
DATA table<>+128(SB)/8, $0x3f0000003f000000
DATA table<>+136(SB)/8, $0x3f0000003f000000
DATA table<>+144(SB)/8, $0x7149f2ca7149f2ca
DATA table<>+152(SB)/8, $0x7149f2ca7149f2ca
DATA table<>+160(SB)/8, $0x3f8000003f800000
DATA table<>+168(SB)/8, $0x3f8000003f800000
DATA table<>+176(SB)/8, $0xffffffffffffffff
DATA table<>+184(SB)/8, $0xffffffffffffffff
DATA table<>+192(SB)/8, $0x3cea0ea13cea0ea1
DATA table<>+200(SB)/8, $0x3cea0ea13cea0ea1
DATA table<>+208(SB)/8, $0x3db60b613db60b61
DATA table<>+216(SB)/8, $0x3db60b613db60b61
DATA table<>+224(SB)/8, $0x3eaaaaab3eaaaaab
DATA table<>+232(SB)/8, $0x3eaaaaab3eaaaaab
DATA table<>+240(SB)/8, $0x4000000040000000
DATA table<>+248(SB)/8, $0x4000000040000000
DATA table<>+256(SB)/8, $0xc12864eec12864ee
DATA table<>+264(SB)/8, $0xc12864eec12864ee
DATA table<>+272(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+280(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+288(SB)/8, $0x42fe000042fe0000
DATA table<>+296(SB)/8, $0x42fe000042fe0000
DATA table<>+304(SB)/8, $0x3f3172183f317218
DATA table<>+312(SB)/8, $0x3f3172183f317218
DATA table<>+320(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+328(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+336(SB)/8, $0x3c0888893c088889
DATA table<>+344(SB)/8, $0x3c0888893c088889
DATA table<>+352(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+360(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+368(SB)/8, $0x3ab60b613ab60b61
DATA table<>+376(SB)/8, $0x3ab60b613ab60b61
DATA table<>+384(SB)/8, $0x40a0000040a00000
DATA table<>+392(SB)/8, $0x40a0000040a00000
DATA table<>+400(SB)/8, $0x4b8000004b800000
DATA table<>+408(SB)/8, $0x4b8000004b800000
DATA table<>+416(SB)/8, $0x0000000100000001
DATA table<>+424(SB)/8, $0x0000000100000001
DATA table<>+432(SB)/8, $0x000000ff000000ff
DATA table<>+440(SB)/8, $0x000000ff000000ff
DATA table<>+448(SB)/8, $0x9e3779b99e3779b9
DATA table<>+456(SB)/8, $0x9e3779b99e3779b9
DATA table<>+464(SB)/8, $0x7feb352d7feb352d
DATA table<>+472(SB)/8, $0x7feb352d7feb352d
DATA table<>+480(SB)/8, $0x846ca68b846ca68b
DATA table<>+488(SB)/8, $0x846ca68b846ca68b
DATA table<>+496(SB)/8, $0x3380000033800000
DATA table<>+504(SB)/8, $0x3380000033800000
DATA table<>+512(SB)/8, $0x4080000040800000
DATA table<>+520(SB)/8, $0x4080000040800000
DATA table<>+528(SB)/8, $0xbf317218bf317218
DATA table<>+536(SB)/8, $0xbf317218bf317218
DATA table<>+544(SB)/8, $0x3f3504f33f3504f3
DATA table<>+552(SB)/8, $0x3f3504f33f3504f3
DATA table<>+560(SB)/8, $0x3ed30bb13ed30bb1
DATA table<>+568(SB)/8, $0x3ed30bb13ed30bb1
DATA table<>+576(SB)/8, $0x3f13bb633f13bb63
DATA table<>+584(SB)/8, $0x3f13bb633f13bb63
DATA table<>+592(SB)/8, $0x3f76384f3f76384f
DATA table<>+600(SB)/8, $0x3f76384f3f76384f
DATA table<>+608(SB)/8, $0x4038aa3b4038aa3b
DATA table<>+616(SB)/8, $0x4038aa3b4038aa3b
DATA table<>+624(SB)/8, $0x4020000040200000
DATA table<>+632(SB)/8, $0x4020000040200000
DATA table<>+640(SB)/8, $0x32f1658832f16588
DATA table<>+648(SB)/8, $0x32f1658832f16588
DATA table<>+656(SB)/8, $0x34b84b3634b84b36
DATA table<>+664(SB)/8, $0x34b84b3634b84b36
DATA table<>+672(SB)/8, $0xb66c7357b66c7357
DATA table<>+680(SB)/8, $0xb66c7357b66c7357
DATA table<>+688(SB)/8, $0xb6935ac1b6935ac1
DATA table<>+696(SB)/8, $0xb6935ac1b6935ac1
DATA table<>+704(SB)/8, $0x396532db396532db
DATA table<>+712(SB)/8, $0x396532db396532db
DATA table<>+720(SB)/8, $0xbaa45408baa45408
DATA table<>+728(SB)/8, $0xbaa45408baa45408
DATA table<>+736(SB)/8, $0xbb88e4efbb88e4ef
DATA table<>+744(SB)/8, $0xbb88e4efbb88e4ef
DATA table<>+752(SB)/8, $0x3e7c8f633e7c8f63
DATA table<>+760(SB)/8, $0x3e7c8f633e7c8f63
DATA table<>+768(SB)/8, $0x3fc02e2f3fc02e2f
DATA table<>+776(SB)/8, $0x3fc02e2f3fc02e2f
DATA table<>+784(SB)/8, $0x4040000040400000
DATA table<>+792(SB)/8, $0x4040000040400000
DATA table<>+800(SB)/8, $0x3951f09b3951f09b
DATA table<>+808(SB)/8, $0x3951f09b3951f09b
DATA table<>+816(SB)/8, $0x38d3b56b38d3b56b
DATA table<>+824(SB)/8, $0x38d3b56b38d3b56b
DATA table<>+832(SB)/8, $0x3ab0dc723ab0dc72
DATA table<>+840(SB)/8, $0x3ab0dc723ab0dc72
DATA table<>+848(SB)/8, $0xbb70bde7bb70bde7
DATA table<>+856(SB)/8, $0xbb70bde7bb70bde7
DATA table<>+864(SB)/8, $0x3bbc127b3bbc127b
DATA table<>+872(SB)/8, $0x3bbc127b3bbc127b
DATA table<>+880(SB)/8, $0xbbf9c5d7bbf9c5d7
DATA table<>+888(SB)/8, $0xbbf9c5d7bbf9c5d7
DATA table<>+896(SB)/8, $0x3c1aa57e3c1aa57e
DATA table<>+904(SB)/8, $0x3c1aa57e3c1aa57e
DATA table<>+912(SB)/8, $0x3f8036db3f8036db
DATA table<>+920(SB)/8, $0x3f8036db3f8036db
DATA table<>+928(SB)/8, $0x40354f7e40354f7e
DATA table<>+936(SB)/8, $0x40354f7e40354f7e
DATA table<>+944(SB)/8, $0x3fb504f33fb504f3
DATA table<>+952(SB)/8, $0x3fb504f33fb504f3
DATA table<>+960(SB)/8, $0x3ce38e393ce38e39
DATA table<>+968(SB)/8, $0x3ce38e393ce38e39
DATA table<>+976(SB)/8, $0x4040a8c14040a8c1
DATA table<>+984(SB)/8, $0x4040a8c14040a8c1
DATA table<>+992(SB)/8, $0x7fc000007fc00000
DATA table<>+1000(SB)/8, $0x7fc000007fc00000
DATA table<>+1008(SB)/8, $0x4190000041900000
DATA table<>+1016(SB)/8, $0x4190000041900000
DATA table<>+1024(SB)/8, $0x3cd794363cd79436
DATA table<>+1032(SB)/8, $0x3cd794363cd79436
DATA table<>+1040(SB)/8, $0x437f0000437f0000
DATA table<>+1048(SB)/8, $0x437f0000437f0000
GLOBL table<>(SB), RODATA|NOPTR, $1056
