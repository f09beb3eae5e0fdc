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
	MOVD 144(R4), R10
	MOVD 168(R4), R9
	MOVD $0, R0
	MOVD R0, R7
	FMOVQ (R3), F10
	MOVD $0, R0
	MOVD R0, R5
	CMP R8, R5
	BGE label2
	FMOVS 0(R6), F14
	VDUP V14.S[0], V14.S4
	FMOVS 4(R6), F13
	VDUP V13.S[0], V13.S4
	FMOVS 8(R6), F11
	VDUP V11.S[0], V11.S4
	VDUP R8, V12.S4
label1:
	ADD R5<<2, R12, R0
	FMOVQ 0(R0), F7
	ADD R5<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x4eaed463 // fsub [F3 F3 F14]
	WORD $0x6e2ddc65 // fmul [F5 F3 F13]
	WORD $0x4ea5d569 // fsub [F9 F11 F5]
	FMOVQ 64(R3), F1
	WORD $0x6e29e424 // fcmge [F4 F1 F9]
	WORD $0x4eaa3583 // cmgt [F3 F12 F10]
	WORD $0x4e231c83 // and [F3 F4 F3]
	WORD $0x4eb1b860 // addv [F0 F3]
	VMOV V0.S[0], R4
	NEGW R4, R4
	ADD R4, R7, R7
	FMOVQ 80(R3), F1
	WORD $0x6e211ca4 // eor [F4 F5 F1]
	WORD $0x4e2bd523 // fadd [F3 F9 F11]
	WORD $0x6e23dc86 // fmul [F6 F4 F3]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x4e26d464 // fadd [F4 F3 F6]
	FMOVQ 96(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	WORD $0x6ea1f865 // fsqrt [F5 F3]
	FMOVQ 64(R3), F0
	WORD $0x6ea0e488 // fcmgt [F8 F4 F0]
	FMOVQ 96(R3), F1
	WORD $0x4e211ce3 // and [F3 F7 F1]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23fcc4 // fdiv [F4 F6 F3]
	FMOVQ 80(R3), F1
	WORD $0x4e211ce3 // and [F3 F7 F1]
	WORD $0x6e231c84 // eor [F4 F4 F3]
	FMOVQ 80(R3), F1
	WORD $0x6e211ca3 // eor [F3 F5 F1]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	VMOV V8.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V5.B16
	FMOVQ 64(R3), F0
	WORD $0x6ea0e524 // fcmgt [F4 F9 F0]
	WORD $0x6e29fce3 // fdiv [F3 F7 F9]
	VMOV V4.B16, V0.B16
	FMOVQ 112(R3), F2
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	ADD R5<<2, R10, R0
	FMOVQ F3, 0(R0)
	FMOVQ 128(R3), F1
	WORD $0x4e21d4a3 // fadd [F3 F5 F1]
	WORD $0x4e231c83 // and [F3 F4 F3]
	ADD R5<<2, R9, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	FMOVQ 144(R3), F1
	WORD $0x4ea1854a // add [F10 F10 F1]
	CMP R8, R5
	BLT label1
label2:
	MOVD R7, above+16(FP)
	RET

TEXT ·slopeNEON(SB), 0, $16-32
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R5
	MOVD p+8(FP), R4
	MOVD s+16(FP), R12
	MOVD 8(R5), R13
	MOVD 24(R4), R11
	MOVD 48(R4), R10
	MOVD 72(R4), R9
	MOVD 96(R4), R8
	MOVD 0(R5), R7
	MOVD 24(R5), R14
	MOVD $0, R0
	MOVD R0, R6
	FMOVQ (R3), F9
	MOVD $0, R0
	MOVD R0, R5
	CMP R13, R5
	BGE label2
	FMOVS 4(R12), F10
	VDUP V10.S[0], V10.S4
	FMOVQ 128(R3), F1
	WORD $0x6e21dd4c // fmul [F12 F10 F1]
	VDUP R13, V11.S4
label1:
	ADD R5<<2, R11, R0
	FMOVQ 0(R0), F7
	ADD R5<<2, R11, R0
	FMOVQ 4(R0), F5
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e2adc68 // fmul [F8 F3 F10]
	ADD R5<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea7d464 // fsub [F4 F3 F7]
	ADD R5<<2, R10, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	FMOVQ 96(R3), F1
	WORD $0x4e211c66 // and [F6 F3 F1]
	ADD R5<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea7d464 // fsub [F4 F3 F7]
	ADD R5<<2, R9, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	FMOVQ 96(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	FMOVQ 160(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6ea6e460 // fcmgt [F0 F3 F6]
	WORD $0x6e631cc0 // bsl [F0 F6 F3]
	VMOV V0.B16, V3.B16
	FMOVQ 160(R3), F1
	WORD $0x6ea3e424 // fcmgt [F4 F1 F3]
	WORD $0x6e2cdc63 // fmul [F3 F3 F12]
	WORD $0x4e231c86 // and [F6 F4 F3]
	WORD $0x6ea7e4a5 // fcmgt [F5 F5 F7]
	ADD R5<<2, R8, R0
	FMOVQ 0(R0), F4
	ADD R5<<2, R8, R0
	FMOVQ 4(R0), F3
	VMOV V5.B16, V0.B16
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V5.B16
	WORD $0x6e28dd03 // fmul [F3 F8 F8]
	FMOVQ 176(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	WORD $0x6e26dcc3 // fmul [F3 F6 F6]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	ADD R5<<2, R7, R0
	FMOVQ F5, 0(R0)
	ADD R5<<2, R14, R0
	FMOVQ F3, 0(R0)
	ADD R5<<2, R7, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F1
	WORD $0x6ea18c64 // cmeq [F4 F3 F1]
	FMOVQ 176(R3), F0
	WORD $0x6ea0e503 // fcmgt [F3 F8 F0]
	WORD $0x4e641c64 // bic [F4 F3 F4]
	WORD $0x4ea93563 // cmgt [F3 F11 F9]
	WORD $0x4e231c83 // and [F3 F4 F3]
	WORD $0x4eb1b860 // addv [F0 F3]
	VMOV V0.S[0], R4
	NEGW R4, R4
	ADD R4, R6, R6
	ADD $4, R5, R5
	FMOVQ 144(R3), F1
	WORD $0x4ea18529 // add [F9 F9 F1]
	CMP R13, R5
	BLT label1
label2:
	MOVD R6, walls+24(FP)
	RET

TEXT ·turnWallsNEON(SB), 0, $16-56
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD p+8(FP), R5
	MOVD s+16(FP), R7
	MOVD stride+48(FP), R9
	MOVD 8(R4), R12
	MOVD 24(R5), R11
	MOVD 0(R4), R13
	MOVD patch_base+24(FP), R6
	MOVD 24(R4), R10
	MOVD $0, R0
	MOVD R0, R8
	CMP R12, R8
	BGE label2
	FMOVS 4(R7), F18
	VDUP V18.S[0], V18.S4
label1:
	ADD R8<<2, R11, R0
	FMOVQ 0(R0), F9
	ADD R8<<2, R11, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea9d463 // fsub [F3 F3 F9]
	WORD $0x6e32dc70 // fmul [F16 F3 F18]
	ADD R8<<2, R13, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F1
	WORD $0x6ea18c64 // cmeq [F4 F3 F1]
	FMOVQ 176(R3), F0
	WORD $0x6ea0e603 // fcmgt [F3 F16 F0]
	WORD $0x4e641c71 // bic [F17 F3 F4]
	WORD $0x4eb1ba20 // addv [F0 F17]
	VMOV V0.S[0], R0
	CBZW R0, label5
	FMOVQ 64(R3), F0
	VMOV V0.B16, V15.B16
	FMOVQ 64(R3), F0
	VMOV V0.B16, V14.B16
	FMOVQ 192(R3), F0
	VMOV V0.B16, V13.B16
	MOVD $0, R0
	MOVD R0, R7
	MOVD $0, R0
	MOVD R0, R5
	MOVD $5, R1
	CMP R1, R5
	BGE label4
label3:
	ADD R7, R8, R4
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea9d46a // fsub [F10 F3 F9]
	ADD R4<<2, R6, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea9d46b // fsub [F11 F3 F9]
	ADD R4<<2, R6, R0
	FMOVQ 8(R0), F3
	WORD $0x4ea9d46c // fsub [F12 F3 F9]
	ADD R4<<2, R6, R0
	FMOVQ 12(R0), F3
	WORD $0x4ea9d468 // fsub [F8 F3 F9]
	ADD R4<<2, R6, R0
	FMOVQ 16(R0), F3
	WORD $0x4ea9d467 // fsub [F7 F3 F9]
	ADD R4<<2, R6, R0
	FMOVQ 20(R0), F3
	WORD $0x4ea9d466 // fsub [F6 F3 F9]
	VMOV V13.B16, V3.B16
	FMOVQ 96(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	FMOVQ 176(R3), F0
	WORD $0x6ea0e464 // fcmgt [F4 F3 F0]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 176(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	VMOV V4.B16, V0.B16
	FMOVQ 224(R3), F1
	WORD $0x6e631c20 // bsl [F0 F1 F3]
	VMOV V0.B16, V5.B16
	WORD $0x4eaad4c3 // fsub [F3 F6 F10]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x4eabd4e3 // fsub [F3 F7 F11]
	FMOVQ 256(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x4eacd503 // fsub [F3 F8 F12]
	FMOVQ 272(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d5ef // fadd [F15 F15 F3]
	WORD $0x6e2ddca5 // fmul [F5 F5 F13]
	WORD $0x4e2ad4c3 // fadd [F3 F6 F10]
	FMOVQ 288(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x4e2bd4e3 // fadd [F3 F7 F11]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x4e2cd503 // fadd [F3 F8 F12]
	FMOVQ 320(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d5ce // fadd [F14 F14 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e21d5a3 // fadd [F3 F13 F1]
	ADD R9, R7, R4
	VMOV V3.B16, V13.B16
	MOVD R4, R7
	MOVD $1, R1
	ADD R1, R5, R5
	MOVD $5, R1
	CMP R1, R5
	BLT label3
label4:
	FMOVQ 336(R3), F1
	WORD $0x6e21ddc3 // fmul [F3 F14 F1]
	WORD $0x6e2ffc63 // fdiv [F3 F3 F15]
	FMOVQ 96(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	FMOVQ 352(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23de05 // fmul [F5 F16 F3]
	FMOVQ 64(R3), F0
	WORD $0x6ea0e5e6 // fcmgt [F6 F15 F0]
	WORD $0x6e30de03 // fmul [F3 F16 F16]
	FMOVQ 176(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	WORD $0x6e25dca3 // fmul [F3 F5 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f864 // fsqrt [F4 F3]
	ADD R8<<2, R10, R0
	FMOVQ 0(R0), F3
	VMOV V6.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V4.B16
	ADD R8<<2, R10, R0
	FMOVQ 0(R0), F3
	VMOV V17.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V3.B16
	ADD R8<<2, R10, R0
	FMOVQ F3, 0(R0)
label5:
	ADD $4, R8, R8
	CMP R12, R8
	BLT label1
label2:
	RET

TEXT ·echoNEON(SB), 0, $16-24
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD p+8(FP), R5
	MOVD s+16(FP), R6
	MOVD 8(R4), R9
	MOVD 24(R5), R8
	MOVD 0(R5), R11
	MOVD 24(R4), R7
	MOVD 48(R4), R5
	MOVD 0(R4), R12
	MOVD 72(R4), R10
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label2
	FMOVS 4(R6), F8
	VDUP V8.S[0], V8.S4
	FMOVS 8(R6), F10
	VDUP V10.S[0], V10.S4
	FMOVS 0(R6), F9
	VDUP V9.S[0], V9.S4
label1:
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R8, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	WORD $0x6e28dc67 // fmul [F7 F3 F8]
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	FMOVQ 128(R3), F1
	WORD $0x4e21d466 // fadd [F6 F3 F1]
	WORD $0x4ea9d483 // fsub [F3 F4 F9]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4ea3d544 // fsub [F4 F10 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dce3 // fmul [F3 F7 F1]
	WORD $0x4ea3d485 // fsub [F5 F4 F3]
	WORD $0x6e26dce3 // fmul [F3 F7 F6]
	WORD $0x4e25d463 // fadd [F3 F3 F5]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dc67 // fmul [F7 F3 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x6e25dca3 // fmul [F3 F5 F5]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x6e23fce3 // fdiv [F3 F7 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R9, R4
	BLT label1
label2:
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label4
	FMOVS 8(R6), F14
	VDUP V14.S[0], V14.S4
	FMOVS 0(R6), F13
	VDUP V13.S[0], V13.S4
	FMOVS 4(R6), F12
	VDUP V12.S[0], V12.S4
label3:
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F1
	WORD $0x6ea18c6a // cmeq [F10 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e211d43 // eor [F3 F10 F1]
	WORD $0x4eb1b860 // addv [F0 F3]
	VMOV V0.S[0], R0
	CBZW R0, label5
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F8
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x4eadd463 // fsub [F3 F3 F13]
	WORD $0x6e2cdc63 // fmul [F3 F3 F12]
	WORD $0x4ea3d5c5 // fsub [F5 F14 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24fc63 // fdiv [F3 F3 F4]
	WORD $0x6ea1f867 // fsqrt [F7 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6e25dc66 // fmul [F6 F3 F5]
	WORD $0x6e28dd04 // fmul [F4 F8 F8]
	WORD $0x6e25dca3 // fmul [F3 F5 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	WORD $0x6e23fcc9 // fdiv [F9 F6 F3]
	WORD $0x6e27dd23 // fmul [F3 F9 F7]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V11.B16
	FMOVQ 176(R3), F0
	WORD $0x4ea7d404 // fsub [F4 F0 F7]
	FMOVQ 384(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 400(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 416(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 464(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 480(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 496(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 512(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 128(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 528(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 544(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 560(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 576(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V4.B16
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	VMOV V10.B16, V0.B16
	WORD $0x6e6b1c60 // bsl [F0 F3 F11]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	VMOV V10.B16, V0.B16
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R10, R0
	FMOVQ F3, 0(R0)
label5:
	ADD $4, R4, R4
	CMP R9, R4
	BLT label3
label4:
	RET

TEXT ·roughenFacesNEON(SB), 0, $16-24
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	FMOVS strength+8(FP), F19
	VDUP V19.S[0], V19.S4
	FMOVS u+12(FP), F23
	VDUP V23.S[0], V23.S4
	FMOVS v+16(FP), F18
	VDUP V18.S[0], V18.S4
	FMOVS step+20(FP), F22
	VDUP V22.S[0], V22.S4
	MOVD 8(R4), R7
	MOVD 0(R4), R6
	MOVD 96(R4), R5
	FMOVQ (R3), F16
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
	WORD $0x4eb28655 // add [F21 F18 F18]
	FMOVQ 80(R3), F0
	FMOVQ 592(R3), F1
	WORD $0x6e211c0f // eor [F15 F0 F1]
	FMOVQ 128(R3), F1
	WORD $0x6e21de74 // fmul [F20 F19 F1]
label1:
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F1
	WORD $0x6ea18c71 // cmeq [F17 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e211e23 // eor [F3 F17 F1]
	WORD $0x4eb1b860 // addv [F0 F3]
	VMOV V0.S[0], R0
	CBZW R0, label3
	WORD $0x4eb69e03 // mul [F3 F16 F22]
	WORD $0x4ea386e4 // add [F4 F23 F3]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	FMOVQ 608(R3), F1
	WORD $0x4ea19c65 // mul [F5 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x4eb28463 // add [F3 F3 F18]
	FMOVQ 624(R3), F1
	WORD $0x4ea1846c // add [F12 F3 F1]
	WORD $0x6ea486a3 // sub [F3 F21 F4]
	FMOVQ 640(R3), F1
	WORD $0x4ea1846b // add [F11 F3 F1]
	FMOVQ 656(R3), F1
	WORD $0x4ea184ad // add [F13 F5 F1]
	WORD $0x6f2c0583 // ushr [F3 F12]
	FMOVQ 672(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0563 // ushr [F3 F11]
	FMOVQ 688(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4ead8466 // add [F6 F3 F13]
	FMOVQ 80(R3), F1
	WORD $0x6e211d83 // eor [F3 F12 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 672(R3), F1
	FMOVQ 704(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 80(R3), F1
	WORD $0x6e211d63 // eor [F3 F11 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 688(R3), F1
	FMOVQ 720(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 736(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 736(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 736(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 736(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 752(R3), F1
	WORD $0x4e211d83 // and [F3 F12 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 768(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 752(R3), F1
	WORD $0x4e211d63 // and [F3 F11 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 768(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d947 // scvtf [F7 F10]
	WORD $0x4e21d908 // scvtf [F8 F8]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 784(R3), F0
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
	FMOVQ 784(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 800(R3), F1
	WORD $0x6e21dc6e // fmul [F14 F3 F1]
	WORD $0x4eac8583 // add [F3 F12 F12]
	WORD $0x4eab8463 // add [F3 F3 F11]
	FMOVQ 624(R3), F1
	WORD $0x4ea18468 // add [F8 F3 F1]
	WORD $0x4eab8563 // add [F3 F11 F11]
	WORD $0x6eac8463 // sub [F3 F3 F12]
	FMOVQ 640(R3), F1
	WORD $0x4ea1846a // add [F10 F3 F1]
	FMOVQ 656(R3), F1
	WORD $0x4ea185a5 // add [F5 F13 F1]
	WORD $0x6f2c0503 // ushr [F3 F8]
	FMOVQ 672(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0543 // ushr [F3 F10]
	FMOVQ 688(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4ea58466 // add [F6 F3 F5]
	FMOVQ 80(R3), F1
	WORD $0x6e211d03 // eor [F3 F8 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 672(R3), F1
	FMOVQ 704(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 80(R3), F1
	WORD $0x6e211d43 // eor [F3 F10 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 688(R3), F1
	FMOVQ 720(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 736(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8c // mul [F12 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 736(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 736(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 736(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 752(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 768(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 752(R3), F1
	WORD $0x4e211d43 // and [F3 F10 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 768(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d987 // scvtf [F7 F12]
	WORD $0x4e21d968 // scvtf [F8 F11]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 784(R3), F0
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
	FMOVQ 784(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 800(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 816(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d5c3 // fadd [F3 F14 F3]
	WORD $0x4eb4d463 // fsub [F3 F3 F20]
	WORD $0x6e23de63 // fmul [F3 F19 F3]
	FMOVQ 464(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 480(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 496(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 512(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 128(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 528(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 544(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 560(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38484 // add [F4 F4 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	VMOV V17.B16, V0.B16
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
label3:
	ADD $4, R4, R4
	FMOVQ 144(R3), F1
	WORD $0x4ea18610 // add [F16 F16 F1]
	CMP R7, R4
	BLT label1
label2:
	RET

TEXT ·shareNEON(SB), 0, $16-20
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD p+8(FP), R5
	FMOVS first+16(FP), F12
	VDUP V12.S[0], V12.S4
	MOVD 8(R4), R8
	MOVD 168(R5), R7
	MOVD 0(R4), R14
	MOVD 144(R5), R6
	MOVD 120(R5), R13
	MOVD 48(R4), R12
	MOVD 120(R4), R11
	MOVD 144(R4), R10
	MOVD 168(R4), R9
	MOVD 192(R4), R5
	FMOVQ (R3), F11
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
label1:
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F7
	ADD R4<<2, R7, R0
	FMOVQ 4(R0), F3
	FMOVQ 176(R3), F1
	WORD $0x4e21d469 // fadd [F9 F3 F1]
	WORD $0x4e2198ea // frintm [F10 F7]
	ADD R4<<2, R14, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F1
	WORD $0x6ea18c64 // cmeq [F4 F3 F1]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	FMOVQ 112(R3), F0
	WORD $0x6ea0e463 // fcmgt [F3 F3 F0]
	WORD $0x4e231c85 // and [F5 F4 F3]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R6, R0
	FMOVQ 4(R0), F3
	WORD $0x6ea4e463 // fcmgt [F3 F3 F4]
	WORD $0x4e231ca4 // and [F4 F5 F3]
	WORD $0x6ea7e523 // fcmgt [F3 F9 F7]
	WORD $0x4e231c84 // and [F4 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d543 // fadd [F3 F10 F1]
	WORD $0x6e29e463 // fcmge [F3 F3 F9]
	WORD $0x4e231c84 // and [F4 F4 F3]
	FMOVQ 96(R3), F1
	WORD $0x4e211d43 // and [F3 F10 F1]
	FMOVQ 832(R3), F1
	WORD $0x6ea3e423 // fcmgt [F3 F1 F3]
	WORD $0x4e231c88 // and [F8 F4 F3]
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R13, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc66 // fmul [F6 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e21d543 // fadd [F3 F10 F1]
	WORD $0x4ea7d464 // fsub [F4 F3 F7]
	WORD $0x4ea7d523 // fsub [F3 F9 F7]
	WORD $0x6e23fc83 // fdiv [F3 F4 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 176(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dcc5 // fmul [F5 F6 F3]
	WORD $0x4eab8584 // add [F4 F12 F11]
	WORD $0x4e2a1d03 // and [F3 F8 F10]
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	VMOV V8.B16, V0.B16
	FMOVQ 368(R3), F2
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R11, R0
	FMOVQ F3, 0(R0)
	WORD $0x4ea5d4c3 // fsub [F3 F6 F5]
	ADD R4<<2, R10, R0
	FMOVQ F5, 0(R0)
	ADD R4<<2, R9, R0
	FMOVQ F3, 0(R0)
	ADD R4<<2, R7, R0
	FMOVQ 4(R0), F3
	WORD $0x4e219863 // frintm [F3 F3]
	WORD $0x4e2ae463 // fcmeq [F3 F3 F10]
	WORD $0x4e231d03 // and [F3 F8 F3]
	FMOVQ 736(R3), F1
	WORD $0x4e631c23 // bic [F3 F1 F3]
	FMOVQ 848(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x0e612860 // xtn [F0 F3]
	WORD $0x0e212800 // xtn [F0 F0]
	ADD R4<<0, R5, R0
	FMOVS F0, 0(R0)
	ADD $4, R4, R4
	FMOVQ 144(R3), F1
	WORD $0x4ea1856b // add [F11 F11 F1]
	CMP R8, R4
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
	FMOVQ 864(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 176(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 176(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 880(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 896(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 912(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 928(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	FMOVQ 944(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·toneNEON(SB), 0, $16-80
	MOVD $table<>(SB), R3
	FMOVS blackDB+72(FP), F6
	VDUP V6.S[0], V6.S4
	FMOVS perDB+76(FP), F5
	VDUP V5.S[0], V5.S4
	MOVD level_len+32(FP), R5
	MOVD level_base+24(FP), R8
	MOVD levelBed_base+48(FP), R7
	MOVD grey_base+0(FP), R6
	MOVD $0, R0
	MOVD R0, R4
	CMP R5, R4
	BGE label2
label1:
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e25dc63 // fmul [F3 F3 F5]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 176(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 960(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	FMOVQ 848(R3), F1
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
DATA table<>+144(SB)/8, $0x0000000400000004
DATA table<>+152(SB)/8, $0x0000000400000004
DATA table<>+160(SB)/8, $0x7149f2ca7149f2ca
DATA table<>+168(SB)/8, $0x7149f2ca7149f2ca
DATA table<>+176(SB)/8, $0x3f8000003f800000
DATA table<>+184(SB)/8, $0x3f8000003f800000
DATA table<>+192(SB)/8, $0xc0000000c0000000
DATA table<>+200(SB)/8, $0xc0000000c0000000
DATA table<>+208(SB)/8, $0x3e9638863e963886
DATA table<>+216(SB)/8, $0x3e9638863e963886
DATA table<>+224(SB)/8, $0x3e7f62b73e7f62b7
DATA table<>+232(SB)/8, $0x3e7f62b73e7f62b7
DATA table<>+240(SB)/8, $0x3e921ff33e921ff3
DATA table<>+248(SB)/8, $0x3e921ff33e921ff3
DATA table<>+256(SB)/8, $0x3f2fd2203f2fd220
DATA table<>+264(SB)/8, $0x3f2fd2203f2fd220
DATA table<>+272(SB)/8, $0x3eeab3683eeab368
DATA table<>+280(SB)/8, $0x3eeab3683eeab368
DATA table<>+288(SB)/8, $0x3de9e1b13de9e1b1
DATA table<>+296(SB)/8, $0x3de9e1b13de9e1b1
DATA table<>+304(SB)/8, $0x3eea64c33eea64c3
DATA table<>+312(SB)/8, $0x3eea64c33eea64c3
DATA table<>+320(SB)/8, $0x3f6ab9f53f6ab9f5
DATA table<>+328(SB)/8, $0x3f6ab9f53f6ab9f5
DATA table<>+336(SB)/8, $0x3f90e5603f90e560
DATA table<>+344(SB)/8, $0x3f90e5603f90e560
DATA table<>+352(SB)/8, $0x4100000041000000
DATA table<>+360(SB)/8, $0x4100000041000000
DATA table<>+368(SB)/8, $0xffffffffffffffff
DATA table<>+376(SB)/8, $0xffffffffffffffff
DATA table<>+384(SB)/8, $0x3cea0ea13cea0ea1
DATA table<>+392(SB)/8, $0x3cea0ea13cea0ea1
DATA table<>+400(SB)/8, $0x3db60b613db60b61
DATA table<>+408(SB)/8, $0x3db60b613db60b61
DATA table<>+416(SB)/8, $0x3eaaaaab3eaaaaab
DATA table<>+424(SB)/8, $0x3eaaaaab3eaaaaab
DATA table<>+432(SB)/8, $0x4000000040000000
DATA table<>+440(SB)/8, $0x4000000040000000
DATA table<>+448(SB)/8, $0xc12864eec12864ee
DATA table<>+456(SB)/8, $0xc12864eec12864ee
DATA table<>+464(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+472(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+480(SB)/8, $0x42fe000042fe0000
DATA table<>+488(SB)/8, $0x42fe000042fe0000
DATA table<>+496(SB)/8, $0x3f3172183f317218
DATA table<>+504(SB)/8, $0x3f3172183f317218
DATA table<>+512(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+520(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+528(SB)/8, $0x3c0888893c088889
DATA table<>+536(SB)/8, $0x3c0888893c088889
DATA table<>+544(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+552(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+560(SB)/8, $0x3ab60b613ab60b61
DATA table<>+568(SB)/8, $0x3ab60b613ab60b61
DATA table<>+576(SB)/8, $0x40a0000040a00000
DATA table<>+584(SB)/8, $0x40a0000040a00000
DATA table<>+592(SB)/8, $0xfff00000fff00000
DATA table<>+600(SB)/8, $0xfff00000fff00000
DATA table<>+608(SB)/8, $0x7feb352d7feb352d
DATA table<>+616(SB)/8, $0x7feb352d7feb352d
DATA table<>+624(SB)/8, $0x3c6ef3723c6ef372
DATA table<>+632(SB)/8, $0x3c6ef3723c6ef372
DATA table<>+640(SB)/8, $0x1b8735931b873593
DATA table<>+648(SB)/8, $0x1b8735931b873593
DATA table<>+656(SB)/8, $0x9e3779b99e3779b9
DATA table<>+664(SB)/8, $0x9e3779b99e3779b9
DATA table<>+672(SB)/8, $0x9e3779b19e3779b1
DATA table<>+680(SB)/8, $0x9e3779b19e3779b1
DATA table<>+688(SB)/8, $0x85ebca7785ebca77
DATA table<>+696(SB)/8, $0x85ebca7785ebca77
DATA table<>+704(SB)/8, $0x269c69b1269c69b1
DATA table<>+712(SB)/8, $0x269c69b1269c69b1
DATA table<>+720(SB)/8, $0xc9445a77c9445a77
DATA table<>+728(SB)/8, $0xc9445a77c9445a77
DATA table<>+736(SB)/8, $0x0000000100000001
DATA table<>+744(SB)/8, $0x0000000100000001
DATA table<>+752(SB)/8, $0x000fffff000fffff
DATA table<>+760(SB)/8, $0x000fffff000fffff
DATA table<>+768(SB)/8, $0x3580000035800000
DATA table<>+776(SB)/8, $0x3580000035800000
DATA table<>+784(SB)/8, $0x4040000040400000
DATA table<>+792(SB)/8, $0x4040000040400000
DATA table<>+800(SB)/8, $0x3095390c3095390c
DATA table<>+808(SB)/8, $0x3095390c3095390c
DATA table<>+816(SB)/8, $0x3f28f5c33f28f5c3
DATA table<>+824(SB)/8, $0x3f28f5c33f28f5c3
DATA table<>+832(SB)/8, $0x4b8000004b800000
DATA table<>+840(SB)/8, $0x4b8000004b800000
DATA table<>+848(SB)/8, $0x000000ff000000ff
DATA table<>+856(SB)/8, $0x000000ff000000ff
DATA table<>+864(SB)/8, $0x3f3504f33f3504f3
DATA table<>+872(SB)/8, $0x3f3504f33f3504f3
DATA table<>+880(SB)/8, $0x3ed30bb13ed30bb1
DATA table<>+888(SB)/8, $0x3ed30bb13ed30bb1
DATA table<>+896(SB)/8, $0x3f13bb633f13bb63
DATA table<>+904(SB)/8, $0x3f13bb633f13bb63
DATA table<>+912(SB)/8, $0x3f76384f3f76384f
DATA table<>+920(SB)/8, $0x3f76384f3f76384f
DATA table<>+928(SB)/8, $0x4038aa3b4038aa3b
DATA table<>+936(SB)/8, $0x4038aa3b4038aa3b
DATA table<>+944(SB)/8, $0x4040a8c14040a8c1
DATA table<>+952(SB)/8, $0x4040a8c14040a8c1
DATA table<>+960(SB)/8, $0x437f0000437f0000
DATA table<>+968(SB)/8, $0x437f0000437f0000
GLOBL table<>(SB), RODATA|NOPTR, $976
