// Code generated from gen/kernels/relief.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·sumColumnsNEON(SB), 0, $16-72
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD rows+56(FP), R7
	MOVD stride+64(FP), R10
	MOVD 8(R4), R11
	MOVD height_base+8(FP), R9
	MOVD id_base+32(FP), R8
	MOVD 0(R4), R14
	MOVD 24(R4), R13
	MOVD 48(R4), R12
	MOVD $0, R0
	MOVD R0, R6
	CMP R11, R6
	BGE label2
label1:
	FMOVQ 64(R3), F0
	VMOV V0.B16, V6.B16
	FMOVQ 64(R3), F0
	VMOV V0.B16, V7.B16
	FMOVQ 64(R3), F0
	VMOV V0.B16, V8.B16
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label4
label3:
	MUL R10, R5, R4
	ADD R4, R6, R4
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F5
	FMOVQ 80(R3), F0
	WORD $0x6e20e464 // fcmge [F4 F3 F0]
	WORD $0x4e231c83 // and [F3 F4 F3]
	WORD $0x4e23d4c6 // fadd [F6 F6 F3]
	FMOVQ 64(R3), F1
	WORD $0x6ea18ca3 // cmeq [F3 F5 F1]
	VMOV V3.B16, V0.B16
	FMOVQ 96(R3), F1
	FMOVQ 112(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e231c83 // and [F3 F4 F3]
	WORD $0x4ea384e7 // add [F7 F7 F3]
	WORD $0x6ea56508 // umax [F8 F8 F5]
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R7, R5
	BLT label3
label4:
	VMOV V6.B16, V3.B16
	VMOV V7.B16, V4.B16
	VMOV V8.B16, V5.B16
	ADD R6<<2, R14, R0
	FMOVQ F3, 0(R0)
	ADD R6<<2, R13, R0
	FMOVQ F4, 0(R0)
	ADD R6<<2, R12, R0
	FMOVQ F5, 0(R0)
	ADD $4, R6, R6
	CMP R11, R6
	BLT label1
label2:
	RET

TEXT ·moveHorizonNEON(SB), 0, $16-104
	MOVD $table<>(SB), R3
	FMOVS drop+96(FP), F8
	VDUP V8.S[0], V8.S4
	FMOVS perDepth+100(FP), F7
	VDUP V7.S[0], V7.S4
	MOVD shadow_len+8(FP), R6
	MOVD height_base+72(FP), R9
	MOVD old_base+48(FP), R5
	MOVD horizon_base+24(FP), R8
	MOVD shadow_base+0(FP), R7
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F6
	ADD R4<<2, R5, R0
	FMOVQ 4(R0), F4
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	ADD R4<<2, R5, R0
	FMOVQ 8(R0), F3
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4ea8d463 // fsub [F3 F3 F8]
	WORD $0x6ea6e464 // fcmgt [F4 F3 F6]
	VMOV V4.B16, V0.B16
	WORD $0x6e661c60 // bsl [F0 F3 F6]
	VMOV V0.B16, V5.B16
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	FMOVQ 144(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e231c83 // and [F3 F4 F3]
	ADD R4<<2, R8, R0
	FMOVQ F5, 0(R0)
	ADD R4<<2, R7, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·countCrowdNEON(SB), 0, $16-56
	MOVD $table<>(SB), R3
	MOVD stride+48(FP), R7
	MOVD crowd_len+8(FP), R9
	MOVD marks_base+24(FP), R6
	MOVD crowd_base+0(FP), R12
	MOVD $0, R0
	MOVD R0, R5
	CMP R9, R5
	BGE label2
	MOVD $2, R0
	MUL R7, R0, R11
	MOVD $3, R0
	MUL R7, R0, R10
	MOVD $4, R0
	MUL R7, R0, R8
label1:
	ADD R7, R5, R4
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6f300463 // ushr [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	ADD R11, R5, R4
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6f300463 // ushr [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38484 // add [F4 F4 F3]
	ADD R10, R5, R4
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6f300463 // ushr [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38485 // add [F5 F4 F3]
	ADD R5<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6f300463 // ushr [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	ADD R8, R5, R4
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6f300463 // ushr [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4ea58463 // add [F3 F3 F5]
	WORD $0x4ea58463 // add [F3 F3 F5]
	ADD R5<<2, R12, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	CMP R9, R5
	BLT label1
label2:
	RET

TEXT ·lightReliefNEON(SB), 0, $80-48
	MOVD $table<>(SB), R3
	MOVD r+24(FP), R4
	MOVD l+32(FP), R5
	MOVD stride+40(FP), R11
	MOVD pixels_len+8(FP), R10
	MOVD 0(R4), R9
	MOVD 48(R4), R8
	MOVD 24(R4), R15
	MOVD 72(R4), R7
	MOVD 64(R5), R14
	MOVD 80(R5), R4
	MOVD $1, R1
	SUB R1, R4, R4
	VDUP R4, V0.S4
	FMOVQ F0, 64(RSP)
	MOVD pixels_base+0(FP), R13
	MOVD $0, R0
	MOVD R0, R6
	CMP R10, R6
	BGE label2
	MOVD $2, R0
	MUL R11, R0, R12
	FMOVS 0(R5), F20
	VDUP V20.S[0], V20.S4
	FMOVS 12(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23de80 // fmul [F0 F20 F3]
	FMOVQ F0, 48(RSP)
	FMOVS 4(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 32(RSP)
	FMOVS 16(R5), F0
	VDUP V0.S[0], V0.S4
	FMOVQ F0, 16(RSP)
	FMOVS 20(R5), F31
	VDUP V31.S[0], V31.S4
	FMOVS 36(R5), F23
	VDUP V23.S[0], V23.S4
	FMOVS 24(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eb7d47e // fsub [F30 F3 F23]
	FMOVS 40(R5), F22
	VDUP V22.S[0], V22.S4
	FMOVS 28(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eb6d47d // fsub [F29 F3 F22]
	FMOVS 44(R5), F21
	VDUP V21.S[0], V21.S4
	FMOVS 32(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eb5d47c // fsub [F28 F3 F21]
	FMOVS 48(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eb7d47b // fsub [F27 F3 F23]
	FMOVS 52(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eb6d47a // fsub [F26 F3 F22]
	FMOVS 56(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eb5d479 // fsub [F25 F3 F21]
	FMOVS 8(R5), F24
	VDUP V24.S[0], V24.S4
label1:
	ADD R11, R6, R4
	ADD R4<<2, R9, R0
	FMOVQ 8(R0), F19
	ADD R4<<2, R8, R0
	FMOVQ 8(R0), F16
	ADD R4<<2, R9, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea3d669 // fsub [F9 F19 F3]
	ADD R4<<2, R9, R0
	FMOVQ 12(R0), F3
	WORD $0x4eb3d468 // fsub [F8 F3 F19]
	ADD R4<<2, R8, R0
	FMOVQ 4(R0), F3
	FMOVQ 176(R3), F1
	WORD $0x4e211c65 // and [F5 F3 F1]
	FMOVQ 176(R3), F1
	WORD $0x4e211e0b // and [F11 F16 F1]
	WORD $0x6eab8ca3 // cmeq [F3 F5 F11]
	FMOVQ 192(R3), F1
	WORD $0x6e211c64 // eor [F4 F3 F1]
	FMOVQ 64(R3), F1
	WORD $0x6ea18ca3 // cmeq [F3 F5 F1]
	WORD $0x4e631c84 // bic [F4 F4 F3]
	FMOVQ 64(R3), F1
	WORD $0x6ea9e423 // fcmgt [F3 F1 F9]
	WORD $0x4e231c8a // and [F10 F4 F3]
	ADD R4<<2, R8, R0
	FMOVQ 12(R0), F3
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6eab8c83 // cmeq [F3 F4 F11]
	FMOVQ 192(R3), F1
	WORD $0x6e211c65 // eor [F5 F3 F1]
	FMOVQ 64(R3), F1
	WORD $0x6ea18c83 // cmeq [F3 F4 F1]
	WORD $0x4e631ca4 // bic [F4 F5 F3]
	FMOVQ 64(R3), F0
	WORD $0x6ea0e503 // fcmgt [F3 F8 F0]
	WORD $0x4e231c87 // and [F7 F4 F3]
	FMOVQ 80(R3), F0
	WORD $0x6e20e523 // fcmge [F3 F9 F0]
	WORD $0x4e6a1c66 // bic [F6 F3 F10]
	FMOVQ 80(R3), F0
	WORD $0x6e20e503 // fcmge [F3 F8 F0]
	WORD $0x4e671c65 // bic [F5 F3 F7]
	WORD $0x4e291cc4 // and [F4 F6 F9]
	WORD $0x4e281ca3 // and [F3 F5 F8]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x4e251cc5 // and [F5 F6 F5]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	VMOV V5.B16, V0.B16
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V12.B16
	WORD $0x4e281ce4 // and [F4 F7 F8]
	WORD $0x4e291d43 // and [F3 F10 F9]
	WORD $0x4ea3d48d // fsub [F13 F4 F3]
	ADD R12, R6, R4
	ADD R6<<2, R9, R0
	FMOVQ 8(R0), F3
	WORD $0x4ea3d669 // fsub [F9 F19 F3]
	ADD R4<<2, R9, R0
	FMOVQ 8(R0), F3
	WORD $0x4eb3d468 // fsub [F8 F3 F19]
	ADD R6<<2, R8, R0
	FMOVQ 8(R0), F3
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6eab8c83 // cmeq [F3 F4 F11]
	FMOVQ 192(R3), F1
	WORD $0x6e211c65 // eor [F5 F3 F1]
	FMOVQ 64(R3), F1
	WORD $0x6ea18c83 // cmeq [F3 F4 F1]
	WORD $0x4e631ca4 // bic [F4 F5 F3]
	FMOVQ 64(R3), F1
	WORD $0x6ea9e423 // fcmgt [F3 F1 F9]
	WORD $0x4e231c8a // and [F10 F4 F3]
	ADD R4<<2, R8, R0
	FMOVQ 8(R0), F3
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6eab8c83 // cmeq [F3 F4 F11]
	FMOVQ 192(R3), F1
	WORD $0x6e211c65 // eor [F5 F3 F1]
	FMOVQ 64(R3), F1
	WORD $0x6ea18c83 // cmeq [F3 F4 F1]
	WORD $0x4e631ca4 // bic [F4 F5 F3]
	FMOVQ 64(R3), F0
	WORD $0x6ea0e503 // fcmgt [F3 F8 F0]
	WORD $0x4e231c87 // and [F7 F4 F3]
	FMOVQ 80(R3), F0
	WORD $0x6e20e523 // fcmge [F3 F9 F0]
	WORD $0x4e6a1c66 // bic [F6 F3 F10]
	FMOVQ 80(R3), F0
	WORD $0x6e20e503 // fcmge [F3 F8 F0]
	WORD $0x4e671c65 // bic [F5 F3 F7]
	WORD $0x4e291cc4 // and [F4 F6 F9]
	WORD $0x4e281ca3 // and [F3 F5 F8]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x4e251cc5 // and [F5 F6 F5]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	VMOV V5.B16, V0.B16
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V5.B16
	WORD $0x4e281ce4 // and [F4 F7 F8]
	WORD $0x4e291d43 // and [F3 F10 F9]
	WORD $0x4ea3d488 // fsub [F8 F4 F3]
	FMOVQ 64(R3), F1
	WORD $0x6ea18d6f // cmeq [F15 F11 F1]
	VMOV V15.B16, V0.B16
	FMOVQ 48(RSP), F1
	WORD $0x6e741c20 // bsl [F0 F1 F20]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dd86 // fmul [F6 F12 F3]
	WORD $0x6e23dca5 // fmul [F5 F5 F3]
	WORD $0x6e26dcc3 // fmul [F3 F6 F6]
	FMOVQ 144(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	WORD $0x6e25dca3 // fmul [F3 F5 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 144(R3), F0
	WORD $0x6e23fc07 // fdiv [F7 F0 F3]
	WORD $0x4e25d4c3 // fadd [F3 F6 F5]
	FMOVQ 32(RSP), F0
	WORD $0x6e23dc03 // fmul [F3 F0 F3]
	FMOVQ 144(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V4.B16
	ADD R6<<2, R15, R0
	FMOVQ 0(R0), F3
	FMOVQ 224(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 144(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc92 // fmul [F18 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x6e21dce3 // fmul [F3 F7 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d471 // fadd [F17 F3 F1]
	ADD R6<<2, R7, R0
	FMOVQ 8(R0), F4
	ADD R6<<2, R7, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea48464 // add [F4 F3 F4]
	ADD R6<<2, R7, R0
	FMOVQ 12(R0), F3
	WORD $0x4ea38485 // add [F5 F4 F3]
	ADD R6<<2, R7, R0
	FMOVQ 16(R0), F4
	ADD R6<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea48463 // add [F3 F3 F4]
	WORD $0x4ea58463 // add [F3 F3 F5]
	WORD $0x4ea58463 // add [F3 F3 F5]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 272(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6f300603 // ushr [F3 F16]
	FMOVQ 160(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	FMOVQ 160(R3), F0
	WORD $0x6ea38403 // sub [F3 F0 F3]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 288(R3), F1
	WORD $0x6e21dc6c // fmul [F12 F3 F1]
	WORD $0x6e2cdc83 // fmul [F3 F4 F12]
	FMOVQ 144(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x4e28d5a3 // fadd [F3 F13 F8]
	WORD $0x6e34dc63 // fmul [F3 F3 F20]
	FMOVQ 304(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 320(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 144(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc8e // fmul [F14 F4 F3]
	FMOVQ 16(RSP), F1
	WORD $0x4ea1d663 // fsub [F3 F19 F1]
	WORD $0x6e3fdc66 // fmul [F6 F3 F31]
	FMOVQ 336(R3), F1
	WORD $0x6e211cc3 // eor [F3 F6 F1]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 144(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dfc4 // fmul [F4 F30 F3]
	WORD $0x6e23dfa5 // fmul [F5 F29 F3]
	WORD $0x6e23df83 // fmul [F3 F28 F3]
	WORD $0x4e24d6e7 // fadd [F7 F23 F4]
	WORD $0x4e25d6c8 // fadd [F8 F22 F5]
	WORD $0x4e23d6a9 // fadd [F9 F21 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e4c0 // fcmgt [F0 F6 F2]
	WORD $0x6e621cc0 // bsl [F0 F6 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 144(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23df64 // fmul [F4 F27 F3]
	WORD $0x6e23df45 // fmul [F5 F26 F3]
	WORD $0x6e23df23 // fmul [F3 F25 F3]
	WORD $0x4e24d4e4 // fadd [F4 F7 F4]
	WORD $0x4e25d505 // fadd [F5 F8 F5]
	WORD $0x4e23d523 // fadd [F3 F9 F3]
	VMOV V4.B16, V10.B16
	VMOV V5.B16, V11.B16
	VMOV V3.B16, V13.B16
	FMOVQ 192(R3), F1
	WORD $0x6e211de3 // eor [F3 F15 F1]
	WORD $0x4eb1b860 // addv [F0 F3]
	VMOV V0.S[0], R0
	CBZW R0, label3
	WORD $0x6f280603 // ushr [F3 F16]
	FMOVQ 64(RSP), F1
	WORD $0x6ea16c63 // umin [F3 F3 F1]
	ADD $0, R14, R0
	VMOV V3.S[0], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[0]
	VMOV V3.S[1], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[1]
	VMOV V3.S[2], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[2]
	VMOV V3.S[3], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[3]
	VMOV V0.B16, V7.B16
	WORD $0x6f380603 // ushr [F3 F16]
	FMOVQ 160(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 352(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x4e21d466 // fadd [F6 F3 F1]
	FMOVQ 384(R3), F1
	WORD $0x6e211e03 // eor [F3 F16 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 400(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	FMOVQ 160(R3), F1
	WORD $0x4e211ce3 // and [F3 F7 F1]
	WORD $0x4e21d864 // scvtf [F4 F3]
	WORD $0x4e25d4c3 // fadd [F3 F6 F5]
	WORD $0x6e23dc89 // fmul [F9 F4 F3]
	WORD $0x6f3804e3 // ushr [F3 F7]
	FMOVQ 160(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e26dc68 // fmul [F8 F3 F6]
	WORD $0x6f3004e3 // ushr [F3 F7]
	FMOVQ 160(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4e21d864 // scvtf [F4 F3]
	WORD $0x4ea5d4c3 // fsub [F3 F6 F5]
	WORD $0x6e23dc86 // fmul [F6 F4 F3]
	VMOV V10.B16, V3.B16
	VMOV V11.B16, V4.B16
	VMOV V13.B16, V5.B16
	WORD $0x4ea9d463 // fsub [F3 F3 F9]
	WORD $0x4ea8d484 // fsub [F4 F4 F8]
	WORD $0x4ea6d4a5 // fsub [F5 F5 F6]
	WORD $0x6e2cdc63 // fmul [F3 F3 F12]
	WORD $0x6e2cdc84 // fmul [F4 F4 F12]
	WORD $0x6e2cdca5 // fmul [F5 F5 F12]
	WORD $0x4e23d523 // fadd [F3 F9 F3]
	WORD $0x4e24d504 // fadd [F4 F8 F4]
	WORD $0x4e25d4c5 // fadd [F5 F6 F5]
	VMOV V15.B16, V0.B16
	WORD $0x6e631d40 // bsl [F0 F10 F3]
	VMOV V0.B16, V10.B16
	VMOV V15.B16, V0.B16
	WORD $0x6e641d60 // bsl [F0 F11 F4]
	VMOV V0.B16, V11.B16
	VMOV V15.B16, V0.B16
	WORD $0x6e651da0 // bsl [F0 F13 F5]
	VMOV V0.B16, V13.B16
	WORD $0x6e2cdf03 // fmul [F3 F24 F12]
	WORD $0x6e2cdc63 // fmul [F3 F3 F12]
	FMOVQ 144(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23ddc3 // fmul [F3 F14 F3]
	VMOV V15.B16, V0.B16
	WORD $0x6e631dc0 // bsl [F0 F14 F3]
	VMOV V0.B16, V14.B16
label3:
	VMOV V10.B16, V4.B16
	VMOV V11.B16, V5.B16
	VMOV V13.B16, V6.B16
	VMOV V14.B16, V3.B16
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x6e23dca5 // fmul [F5 F5 F3]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	VMOV V4.B16, V10.B16
	VMOV V5.B16, V11.B16
	VMOV V3.B16, V13.B16
	FMOVQ 432(R3), F1
	WORD $0x6e21de24 // fmul [F4 F17 F1]
	FMOVQ 448(R3), F1
	WORD $0x6e21de43 // fmul [F3 F18 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dd43 // fmul [F3 F10 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 464(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4ea1b865 // fcvtzs [F5 F3]
	FMOVQ 480(R3), F1
	WORD $0x6e21de24 // fmul [F4 F17 F1]
	FMOVQ 496(R3), F1
	WORD $0x6e21de43 // fmul [F3 F18 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dd63 // fmul [F3 F11 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 464(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	WORD $0x4f285463 // shl [F3 F3]
	WORD $0x4ea31ca5 // orr [F5 F5 F3]
	FMOVQ 512(R3), F1
	WORD $0x6e21de24 // fmul [F4 F17 F1]
	FMOVQ 528(R3), F1
	WORD $0x6e21de43 // fmul [F3 F18 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dda3 // fmul [F3 F13 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 464(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	WORD $0x4f305463 // shl [F3 F3]
	WORD $0x4ea31ca3 // orr [F3 F5 F3]
	FMOVQ 80(R3), F0
	WORD $0x6e20e664 // fcmge [F4 F19 F0]
	FMOVQ 544(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e231c83 // and [F3 F4 F3]
	ADD R6<<2, R13, R0
	FMOVQ F3, 0(R0)
	ADD $4, R6, R6
	CMP R10, R6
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
DATA table<>+80(SB)/8, $0xf149f2caf149f2ca
DATA table<>+88(SB)/8, $0xf149f2caf149f2ca
DATA table<>+96(SB)/8, $0x0000000100000001
DATA table<>+104(SB)/8, $0x0000000100000001
DATA table<>+112(SB)/8, $0x0001000100010001
DATA table<>+120(SB)/8, $0x0001000100010001
DATA table<>+128(SB)/8, $0x3d8f5c293d8f5c29
DATA table<>+136(SB)/8, $0x3d8f5c293d8f5c29
DATA table<>+144(SB)/8, $0x3f8000003f800000
DATA table<>+152(SB)/8, $0x3f8000003f800000
DATA table<>+160(SB)/8, $0x000000ff000000ff
DATA table<>+168(SB)/8, $0x000000ff000000ff
DATA table<>+176(SB)/8, $0x0000ffff0000ffff
DATA table<>+184(SB)/8, $0x0000ffff0000ffff
DATA table<>+192(SB)/8, $0xffffffffffffffff
DATA table<>+200(SB)/8, $0xffffffffffffffff
DATA table<>+208(SB)/8, $0x3f0000003f000000
DATA table<>+216(SB)/8, $0x3f0000003f000000
DATA table<>+224(SB)/8, $0x3f3851ec3f3851ec
DATA table<>+232(SB)/8, $0x3f3851ec3f3851ec
DATA table<>+240(SB)/8, $0x3ecccccd3ecccccd
DATA table<>+248(SB)/8, $0x3ecccccd3ecccccd
DATA table<>+256(SB)/8, $0x3f19999a3f19999a
DATA table<>+264(SB)/8, $0x3f19999a3f19999a
DATA table<>+272(SB)/8, $0x381a33cd381a33cd
DATA table<>+280(SB)/8, $0x381a33cd381a33cd
DATA table<>+288(SB)/8, $0x3b8080813b808081
DATA table<>+296(SB)/8, $0x3b8080813b808081
DATA table<>+304(SB)/8, $0x4000000040000000
DATA table<>+312(SB)/8, $0x4000000040000000
DATA table<>+320(SB)/8, $0x3e19999a3e19999a
DATA table<>+328(SB)/8, $0x3e19999a3e19999a
DATA table<>+336(SB)/8, $0x8000000080000000
DATA table<>+344(SB)/8, $0x8000000080000000
DATA table<>+352(SB)/8, $0x3a4d9a673a4d9a67
DATA table<>+360(SB)/8, $0x3a4d9a673a4d9a67
DATA table<>+368(SB)/8, $0x3f6147ae3f6147ae
DATA table<>+376(SB)/8, $0x3f6147ae3f6147ae
DATA table<>+384(SB)/8, $0x0000008000000080
DATA table<>+392(SB)/8, $0x0000008000000080
DATA table<>+400(SB)/8, $0x4300000043000000
DATA table<>+408(SB)/8, $0x4300000043000000
DATA table<>+416(SB)/8, $0x3975c28f3975c28f
DATA table<>+424(SB)/8, $0x3975c28f3975c28f
DATA table<>+432(SB)/8, $0x3ed70a3d3ed70a3d
DATA table<>+440(SB)/8, $0x3ed70a3d3ed70a3d
DATA table<>+448(SB)/8, $0x3f147ae13f147ae1
DATA table<>+456(SB)/8, $0x3f147ae13f147ae1
DATA table<>+464(SB)/8, $0x437f0000437f0000
DATA table<>+472(SB)/8, $0x437f0000437f0000
DATA table<>+480(SB)/8, $0x3ee666663ee66666
DATA table<>+488(SB)/8, $0x3ee666663ee66666
DATA table<>+496(SB)/8, $0x3f0ccccd3f0ccccd
DATA table<>+504(SB)/8, $0x3f0ccccd3f0ccccd
DATA table<>+512(SB)/8, $0x3f051eb83f051eb8
DATA table<>+520(SB)/8, $0x3f051eb83f051eb8
DATA table<>+528(SB)/8, $0x3ef5c28f3ef5c28f
DATA table<>+536(SB)/8, $0x3ef5c28f3ef5c28f
DATA table<>+544(SB)/8, $0xff000000ff000000
DATA table<>+552(SB)/8, $0xff000000ff000000
GLOBL table<>(SB), RODATA|NOPTR, $560
