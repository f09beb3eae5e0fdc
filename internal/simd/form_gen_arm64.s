// Code generated from gen/kernels/form.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·randomFormsNEON(SB), 0, $16-16
	MOVD $table<>(SB), R3
	MOVD r+0(FP), R4
	MOVD f+8(FP), R5
	MOVD 8(R4), R8
	MOVD 0(R4), R12
	MOVD 72(R4), R7
	MOVD 48(R4), R11
	MOVD 96(R4), R6
	MOVD 120(R4), R10
	MOVD 24(R4), R9
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
	FMOVQ 64(R3), F0
	FMOVQ 80(R3), F1
	WORD $0x4ea19c17 // mul [F23 F0 F1]
	FMOVS 0(R5), F14
	VDUP V14.S[0], V14.S4
	FMOVS 4(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eaed476 // fsub [F22 F3 F14]
	FMOVS 56(R5), F9
	VDUP V9.S[0], V9.S4
	FMOVQ 64(R3), F0
	FMOVQ 96(R3), F1
	WORD $0x4ea19c15 // mul [F21 F0 F1]
	FMOVS 8(R5), F13
	VDUP V13.S[0], V13.S4
	FMOVS 12(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eadd474 // fsub [F20 F3 F13]
	FMOVQ 64(R3), F0
	FMOVQ 112(R3), F1
	WORD $0x4ea19c13 // mul [F19 F0 F1]
	FMOVS 16(R5), F12
	VDUP V12.S[0], V12.S4
	FMOVS 20(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eacd472 // fsub [F18 F3 F12]
	FMOVS 60(R5), F10
	VDUP V10.S[0], V10.S4
	FMOVQ 64(R3), F0
	FMOVQ 128(R3), F1
	WORD $0x4ea19c11 // mul [F17 F0 F1]
	FMOVS 24(R5), F11
	VDUP V11.S[0], V11.S4
	FMOVS 28(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eabd470 // fsub [F16 F3 F11]
	FMOVQ 144(R3), F1
	WORD $0x4ea1d46f // fsub [F15 F3 F1]
label1:
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F8
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F5
	WORD $0x4eb78503 // add [F3 F8 F23]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 160(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dec3 // fmul [F3 F22 F3]
	WORD $0x4e23d5c4 // fadd [F4 F14 F3]
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc64 // fmul [F4 F3 F4]
	FMOVQ 224(R3), F0
	WORD $0x6ea0e4a3 // fcmgt [F3 F5 F0]
	VMOV V3.B16, V0.B16
	WORD $0x6e641ca0 // bsl [F0 F5 F4]
	VMOV V0.B16, V3.B16
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e218863 // frintn [F3 F3]
	FMOVQ 144(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e29fc65 // fdiv [F5 F3 F9]
	ADD R4<<2, R7, R0
	FMOVQ F5, 0(R0)
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	FMOVQ 224(R3), F1
	WORD $0x6ea3e427 // fcmgt [F7 F1 F3]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	FMOVQ 240(R3), F1
	WORD $0x6e211c66 // eor [F6 F3 F1]
	WORD $0x4eb58503 // add [F3 F8 F21]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 160(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23de83 // fmul [F3 F20 F3]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	VMOV V7.B16, V0.B16
	WORD $0x6e631cc0 // bsl [F0 F6 F3]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F4
	WORD $0x6e23dca5 // fmul [F5 F5 F3]
	FMOVQ 224(R3), F0
	WORD $0x6ea0e483 // fcmgt [F3 F4 F0]
	VMOV V3.B16, V0.B16
	WORD $0x6e651c80 // bsl [F0 F4 F5]
	VMOV V0.B16, V3.B16
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e218863 // frintn [F3 F3]
	FMOVQ 144(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e29fc63 // fdiv [F3 F3 F9]
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	WORD $0x4eb38503 // add [F3 F8 F19]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 160(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23de43 // fmul [F3 F18 F3]
	WORD $0x4e23d583 // fadd [F3 F12 F3]
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x6e2afc63 // fdiv [F3 F3 F10]
	ADD R4<<2, R10, R0
	FMOVQ F3, 0(R0)
	WORD $0x4eb18503 // add [F3 F8 F17]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 160(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23de03 // fmul [F3 F16 F3]
	WORD $0x4e23d563 // fadd [F3 F11 F3]
	WORD $0x6ea3e5e0 // fcmgt [F0 F15 F3]
	WORD $0x6e6f1c60 // bsl [F0 F3 F15]
	VMOV V0.B16, V3.B16
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	ADD R4<<2, R9, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R8, R4
	BLT label1
label2:
	RET

TEXT ·randomCutsNEON(SB), 0, $16-28
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R5
	MOVD r+8(FP), R4
	MOVD f+16(FP), R6
	FMOVS k+24(FP), F18
	VDUP V18.S[0], V18.S4
	MOVD 8(R4), R8
	MOVD 0(R4), R12
	MOVD 120(R4), R7
	MOVD 0(R5), R11
	MOVD 24(R5), R10
	MOVD 48(R5), R9
	MOVD 72(R5), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
	FMOVQ 80(R3), F1
	WORD $0x4ea19e43 // mul [F3 F18 F1]
	FMOVQ 256(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	WORD $0x6f3e0643 // ushr [F3 F18]
	WORD $0x4f21547e // shl [F30 F3]
	FMOVQ 64(R3), F1
	WORD $0x4ea19c9d // mul [F29 F4 F1]
	FMOVQ 272(R3), F0
	FMOVQ 288(R3), F1
	WORD $0x4ea1d41c // fsub [F28 F0 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea18483 // add [F3 F4 F1]
	FMOVQ 64(R3), F1
	WORD $0x4ea19c7b // mul [F27 F3 F1]
	FMOVQ 80(R3), F1
	WORD $0x4e211e43 // and [F3 F18 F1]
	FMOVQ 224(R3), F1
	WORD $0x6ea18c7a // cmeq [F26 F3 F1]
	FMOVS 40(R6), F21
	VDUP V21.S[0], V21.S4
	FMOVS 44(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eb5d479 // fsub [F25 F3 F21]
	FMOVS 48(R6), F20
	VDUP V20.S[0], V20.S4
	FMOVS 52(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eb4d478 // fsub [F24 F3 F20]
	FMOVQ 304(R3), F1
	WORD $0x4ea18483 // add [F3 F4 F1]
	FMOVQ 64(R3), F1
	WORD $0x4ea19c77 // mul [F23 F3 F1]
	FMOVS 32(R6), F19
	VDUP V19.S[0], V19.S4
	FMOVS 36(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eb3d476 // fsub [F22 F3 F19]
label1:
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F16
	FMOVQ 320(R3), F1
	WORD $0x4ea18603 // add [F3 F16 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 160(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f220463 // ushr [F3 F3]
	WORD $0x4eb28463 // add [F3 F3 F18]
	WORD $0x4ebe8463 // add [F3 F3 F30]
	WORD $0x4e21d865 // scvtf [F5 F3]
	WORD $0x4ebd8603 // add [F3 F16 F29]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 160(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23df83 // fmul [F3 F28 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 352(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 368(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 240(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 416(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a9 // fadd [F9 F5 F3]
	FMOVQ 336(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 352(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 368(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 240(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 416(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a8 // fadd [F8 F5 F3]
	WORD $0x4ebb8603 // add [F3 F16 F27]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 160(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24df23 // fmul [F3 F25 F4]
	WORD $0x4e23d6a5 // fadd [F5 F21 F3]
	WORD $0x6e24df03 // fmul [F3 F24 F4]
	WORD $0x4e23d683 // fadd [F3 F20 F3]
	VMOV V26.B16, V0.B16
	WORD $0x6e631ca0 // bsl [F0 F5 F3]
	VMOV V0.B16, V7.B16
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 352(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 368(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 240(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 416(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4b1 // fadd [F17 F5 F3]
	FMOVQ 336(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 352(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 368(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 240(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 416(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e28dc6d // fmul [F13 F3 F8]
	WORD $0x6e29dc6e // fmul [F14 F3 F9]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	FMOVQ 144(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24fc6c // fdiv [F12 F3 F4]
	FMOVQ 352(R3), F1
	WORD $0x4e211da4 // and [F4 F13 F1]
	FMOVQ 352(R3), F1
	WORD $0x4e211dc9 // and [F9 F14 F1]
	WORD $0x6ea9e480 // fcmgt [F0 F4 F9]
	WORD $0x6e691c80 // bsl [F0 F4 F9]
	VMOV V0.B16, V3.B16
	FMOVQ 352(R3), F1
	WORD $0x4e211e2b // and [F11 F17 F1]
	WORD $0x6eabe460 // fcmgt [F0 F3 F11]
	WORD $0x6e6b1c60 // bsl [F0 F3 F11]
	VMOV V0.B16, V15.B16
	FMOVQ 480(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 144(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 144(R3), F1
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
	WORD $0x6e23dd83 // fmul [F3 F12 F3]
	FMOVQ 560(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 576(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 592(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 144(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 608(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 624(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 640(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea3848a // add [F10 F4 F3]
	FMOVQ 480(R3), F1
	WORD $0x6ea18523 // sub [F3 F9 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38523 // sub [F3 F9 F3]
	FMOVQ 144(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 144(R3), F1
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
	WORD $0x6e23dd83 // fmul [F3 F12 F3]
	FMOVQ 560(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 576(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 592(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 144(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 608(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 624(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 640(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4e23d549 // fadd [F9 F10 F3]
	FMOVQ 480(R3), F1
	WORD $0x6ea18563 // sub [F3 F11 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38563 // sub [F3 F11 F3]
	FMOVQ 144(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 144(R3), F1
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
	WORD $0x6e23dd83 // fmul [F3 F12 F3]
	FMOVQ 560(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 576(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 592(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 144(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 608(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 624(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 640(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4e23d524 // fadd [F4 F9 F3]
	FMOVQ 144(R3), F0
	WORD $0x6e2cfc07 // fdiv [F7 F0 F12]
	FMOVQ 480(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 144(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 144(R3), F1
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
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	FMOVQ 560(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 576(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 592(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 144(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 608(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 624(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 640(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38485 // add [F5 F4 F3]
	ADD R4<<2, R11, R0
	FMOVQ F13, 0(R0)
	ADD R4<<2, R10, R0
	FMOVQ F14, 0(R0)
	ADD R4<<2, R9, R0
	FMOVQ F17, 0(R0)
	WORD $0x4eb78603 // add [F3 F16 F23]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 160(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dec3 // fmul [F3 F22 F3]
	WORD $0x4e23d664 // fadd [F4 F19 F3]
	WORD $0x4eafd4a3 // fsub [F3 F5 F15]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d5e3 // fadd [F3 F15 F3]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R8, R4
	BLT label1
label2:
	RET

TEXT ·randomPrismTopsNEON(SB), 0, $16-16
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R5
	MOVD r+8(FP), R4
	MOVD 8(R4), R7
	MOVD 0(R4), R6
	MOVD 96(R4), R13
	MOVD 48(R4), R12
	MOVD 72(R4), R11
	MOVD 0(R5), R10
	MOVD 24(R5), R9
	MOVD 48(R5), R8
	MOVD 72(R5), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
	FMOVQ 64(R3), F0
	FMOVQ 656(R3), F1
	WORD $0x4ea19c0d // mul [F13 F0 F1]
	FMOVQ 624(R3), F0
	FMOVQ 448(R3), F1
	WORD $0x4ea1d40c // fsub [F12 F0 F1]
	FMOVQ 64(R3), F0
	FMOVQ 672(R3), F1
	WORD $0x4ea19c0b // mul [F11 F0 F1]
label1:
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4ead8463 // add [F3 F3 F13]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 160(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dd83 // fmul [F3 F12 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d467 // fadd [F7 F3 F1]
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 352(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 368(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 240(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 416(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4aa // fadd [F10 F5 F3]
	FMOVQ 336(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 352(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 368(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 240(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 416(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a9 // fadd [F9 F5 F3]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4eab8463 // add [F3 F3 F11]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 160(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 192(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 352(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 368(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 240(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 416(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a8 // fadd [F8 F5 F3]
	FMOVQ 336(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 352(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 368(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 240(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 400(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 416(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a4 // fadd [F4 F5 F3]
	ADD R4<<2, R13, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	WORD $0x6e23fd45 // fdiv [F5 F10 F3]
	WORD $0x6e24dca4 // fmul [F4 F5 F4]
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dc87 // fmul [F7 F4 F3]
	WORD $0x6e28dca4 // fmul [F4 F5 F8]
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dc86 // fmul [F6 F4 F3]
	FMOVQ 352(R3), F1
	WORD $0x4e211ce5 // and [F5 F7 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e21dca4 // fmul [F4 F5 F1]
	FMOVQ 352(R3), F1
	WORD $0x4e211cc3 // and [F3 F6 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea3e4a0 // fcmgt [F0 F5 F3]
	WORD $0x6e631ca0 // bsl [F0 F5 F3]
	VMOV V0.B16, V3.B16
	FMOVQ 368(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	FMOVQ 144(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dce4 // fmul [F4 F7 F3]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	ADD R4<<2, R10, R0
	FMOVQ F4, 0(R0)
	ADD R4<<2, R9, R0
	FMOVQ F3, 0(R0)
	FMOVQ 144(R3), F0
	ADD R4<<2, R8, R0
	FMOVQ F0, 0(R0)
	FMOVQ 352(R3), F1
	WORD $0x4e211c85 // and [F5 F4 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e21dca4 // fmul [F4 F5 F1]
	FMOVQ 352(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea3e4a0 // fcmgt [F0 F5 F3]
	WORD $0x6e631ca0 // bsl [F0 F5 F3]
	VMOV V0.B16, V3.B16
	FMOVQ 144(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R7, R4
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
DATA table<>+80(SB)/8, $0x0000000300000003
DATA table<>+88(SB)/8, $0x0000000300000003
DATA table<>+96(SB)/8, $0x0000000400000004
DATA table<>+104(SB)/8, $0x0000000400000004
DATA table<>+112(SB)/8, $0x0000000700000007
DATA table<>+120(SB)/8, $0x0000000700000007
DATA table<>+128(SB)/8, $0x0000000800000008
DATA table<>+136(SB)/8, $0x0000000800000008
DATA table<>+144(SB)/8, $0x3f8000003f800000
DATA table<>+152(SB)/8, $0x3f8000003f800000
DATA table<>+160(SB)/8, $0x7feb352d7feb352d
DATA table<>+168(SB)/8, $0x7feb352d7feb352d
DATA table<>+176(SB)/8, $0x846ca68b846ca68b
DATA table<>+184(SB)/8, $0x846ca68b846ca68b
DATA table<>+192(SB)/8, $0x0000000100000001
DATA table<>+200(SB)/8, $0x0000000100000001
DATA table<>+208(SB)/8, $0x3380000033800000
DATA table<>+216(SB)/8, $0x3380000033800000
DATA table<>+224(SB)/8, $0x0000000000000000
DATA table<>+232(SB)/8, $0x0000000000000000
DATA table<>+240(SB)/8, $0x8000000080000000
DATA table<>+248(SB)/8, $0x8000000080000000
DATA table<>+256(SB)/8, $0x0000000c0000000c
DATA table<>+264(SB)/8, $0x0000000c0000000c
DATA table<>+272(SB)/8, $0x3f59999a3f59999a
DATA table<>+280(SB)/8, $0x3f59999a3f59999a
DATA table<>+288(SB)/8, $0x3e19999a3e19999a
DATA table<>+296(SB)/8, $0x3e19999a3e19999a
DATA table<>+304(SB)/8, $0x0000000200000002
DATA table<>+312(SB)/8, $0x0000000200000002
DATA table<>+320(SB)/8, $0x0000000900000009
DATA table<>+328(SB)/8, $0x0000000900000009
DATA table<>+336(SB)/8, $0x3e8000003e800000
DATA table<>+344(SB)/8, $0x3e8000003e800000
DATA table<>+352(SB)/8, $0x7fffffff7fffffff
DATA table<>+360(SB)/8, $0x7fffffff7fffffff
DATA table<>+368(SB)/8, $0x3f0000003f000000
DATA table<>+376(SB)/8, $0x3f0000003f000000
DATA table<>+384(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+392(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+400(SB)/8, $0x32d3932232d39322
DATA table<>+408(SB)/8, $0x32d3932232d39322
DATA table<>+416(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+424(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+432(SB)/8, $0xb9500d01b9500d01
DATA table<>+440(SB)/8, $0xb9500d01b9500d01
DATA table<>+448(SB)/8, $0x3c0888893c088889
DATA table<>+456(SB)/8, $0x3c0888893c088889
DATA table<>+464(SB)/8, $0xbe2aaaabbe2aaaab
DATA table<>+472(SB)/8, $0xbe2aaaabbe2aaaab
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
DATA table<>+560(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+568(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+576(SB)/8, $0x42fe000042fe0000
DATA table<>+584(SB)/8, $0x42fe000042fe0000
DATA table<>+592(SB)/8, $0x3f3172183f317218
DATA table<>+600(SB)/8, $0x3f3172183f317218
DATA table<>+608(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+616(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+624(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+632(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+640(SB)/8, $0x3ab60b613ab60b61
DATA table<>+648(SB)/8, $0x3ab60b613ab60b61
DATA table<>+656(SB)/8, $0x0000000a0000000a
DATA table<>+664(SB)/8, $0x0000000a0000000a
DATA table<>+672(SB)/8, $0x0000000b0000000b
DATA table<>+680(SB)/8, $0x0000000b0000000b
GLOBL table<>(SB), RODATA|NOPTR, $688
