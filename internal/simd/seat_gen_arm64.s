// Code generated from gen/kernels/seat.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·footprintPointsNEON(SB), 0, $16-108
	MOVD $table<>(SB), R3
	FMOVS length+96(FP), F9
	VDUP V9.S[0], V9.S4
	FMOVS width+100(FP), F12
	VDUP V12.S[0], V12.S4
	FMOVS heading+104(FP), F3
	VDUP V3.S[0], V3.S4
	MOVD along_len+56(FP), R5
	MOVD along_base+48(FP), R9
	MOVD across_base+72(FP), R8
	MOVD dx_base+0(FP), R7
	MOVD dy_base+24(FP), R6
	FMOVQ 64(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 80(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 96(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 112(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 144(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 160(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4ab // fadd [F11 F5 F3]
	FMOVQ 224(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 80(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 96(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 112(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 144(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 160(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a8 // fadd [F8 F5 F3]
	MOVD $0, R0
	MOVD R0, R4
	CMP R5, R4
	BGE label2
	FMOVQ 96(R3), F1
	WORD $0x6e21dd2a // fmul [F10 F9 F1]
	FMOVQ 96(R3), F1
	WORD $0x6e21dd89 // fmul [F9 F12 F1]
label1:
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x6e2adc66 // fmul [F6 F3 F10]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e29dc65 // fmul [F5 F3 F9]
	WORD $0x6e2bdcc4 // fmul [F4 F6 F11]
	WORD $0x6e28dca3 // fmul [F3 F5 F8]
	WORD $0x4ea3d487 // fsub [F7 F4 F3]
	WORD $0x6e28dcc4 // fmul [F4 F6 F8]
	WORD $0x6e2bdca3 // fmul [F3 F5 F11]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	ADD R4<<2, R7, R0
	FMOVQ F7, 0(R0)
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R5, R4
	BLT label1
label2:
	RET

TEXT ·seatNEON(SB), 0, $32-12
	MOVD $table<>(SB), R3
	MOVD s+0(FP), R4
	FMOVS lean+8(FP), F20
	VDUP V20.S[0], V20.S4
	MOVD 8(R4), R8
	MOVD 72(R4), R0
	MOVD R0, 16(RSP)
	MOVD 0(R4), R25
	MOVD 24(R4), R24
	MOVD 48(R4), R23
	MOVD 120(R4), R6
	MOVD 144(R4), R5
	MOVD 168(R4), R22
	MOVD 192(R4), R21
	MOVD 216(R4), R20
	MOVD 240(R4), R19
	MOVD 264(R4), R15
	MOVD 288(R4), R14
	MOVD 312(R4), R13
	MOVD 336(R4), R12
	MOVD 360(R4), R11
	MOVD 96(R4), R7
	MOVD 384(R4), R10
	MOVD 408(R4), R9
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
	FMOVQ 112(R3), F1
	WORD $0x6e211e93 // eor [F19 F20 F1]
	FMOVQ 240(R3), F0
	FMOVQ 240(R3), F1
	WORD $0x6e21dc16 // fmul [F22 F0 F1]
	FMOVQ 240(R3), F0
	WORD $0x4eb4d415 // fsub [F21 F0 F20]
label1:
	MOVD 16(RSP), R0
	ADD R4<<2, R0, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 80(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 96(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 112(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 144(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 160(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a9 // fadd [F9 F5 F3]
	FMOVQ 224(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 80(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 96(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 112(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 144(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 160(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a7 // fadd [F7 F5 F3]
	ADD R4<<2, R25, R0
	FMOVQ 0(R0), F3
	FMOVQ 96(R3), F1
	WORD $0x6e21dc6f // fmul [F15 F3 F1]
	ADD R4<<2, R24, R0
	FMOVQ 0(R0), F3
	FMOVQ 96(R3), F1
	WORD $0x6e21dc6e // fmul [F14 F3 F1]
	ADD R4<<2, R23, R0
	FMOVQ 0(R0), F3
	FMOVQ 96(R3), F1
	WORD $0x6e21dc6d // fmul [F13 F3 F1]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d491 // fadd [F17 F4 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4ea3d492 // fsub [F18 F4 F3]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de66 // fmul [F6 F19 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de65 // fmul [F5 F19 F3]
	WORD $0x6e31de88 // fmul [F8 F20 F17]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x6e25dca3 // fmul [F3 F5 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e36d463 // fadd [F3 F3 F22]
	WORD $0x6ea1f870 // fsqrt [F16 F3]
	FMOVQ 240(R3), F0
	WORD $0x6e30fc03 // fdiv [F3 F0 F16]
	WORD $0x6e23dcca // fmul [F10 F6 F3]
	WORD $0x6e23dcab // fmul [F11 F5 F3]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc6c // fmul [F12 F3 F1]
	WORD $0x6e29dd24 // fmul [F4 F9 F9]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e28dd03 // fmul [F3 F8 F8]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 240(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	WORD $0x6e23dd29 // fmul [F9 F9 F3]
	WORD $0x6e23dce7 // fmul [F7 F7 F3]
	WORD $0x6e23dd06 // fmul [F6 F8 F3]
	WORD $0x6e2fdd23 // fmul [F3 F9 F15]
	WORD $0x6e2fdce4 // fmul [F4 F7 F15]
	WORD $0x6e2fdcc5 // fmul [F5 F6 F15]
	ADD R4<<2, R22, R0
	FMOVQ F3, 0(R0)
	ADD R4<<2, R21, R0
	FMOVQ F4, 0(R0)
	ADD R4<<2, R20, R0
	FMOVQ F5, 0(R0)
	WORD $0x6e26dd64 // fmul [F4 F11 F6]
	WORD $0x6e27dd83 // fmul [F3 F12 F7]
	WORD $0x4ea3d488 // fsub [F8 F4 F3]
	WORD $0x6e29dd84 // fmul [F4 F12 F9]
	WORD $0x6e26dd43 // fmul [F3 F10 F6]
	WORD $0x4ea3d485 // fsub [F5 F4 F3]
	WORD $0x6e27dd44 // fmul [F4 F10 F7]
	WORD $0x6e29dd63 // fmul [F3 F11 F9]
	WORD $0x4ea3d483 // fsub [F3 F4 F3]
	WORD $0x6e2edd04 // fmul [F4 F8 F14]
	WORD $0x6e2edca5 // fmul [F5 F5 F14]
	WORD $0x6e2edc63 // fmul [F3 F3 F14]
	ADD R4<<2, R19, R0
	FMOVQ F4, 0(R0)
	ADD R4<<2, R15, R0
	FMOVQ F5, 0(R0)
	ADD R4<<2, R14, R0
	FMOVQ F3, 0(R0)
	WORD $0x6e2ddd43 // fmul [F3 F10 F13]
	WORD $0x6e2ddd64 // fmul [F4 F11 F13]
	WORD $0x6e2ddd85 // fmul [F5 F12 F13]
	ADD R4<<2, R13, R0
	FMOVQ F3, 0(R0)
	ADD R4<<2, R12, R0
	FMOVQ F4, 0(R0)
	ADD R4<<2, R11, R0
	FMOVQ F5, 0(R0)
	WORD $0x6e2fde23 // fmul [F3 F17 F15]
	WORD $0x6e2ede46 // fmul [F6 F18 F14]
	FMOVQ 80(R3), F1
	WORD $0x4e211c65 // and [F5 F3 F1]
	FMOVQ 96(R3), F1
	WORD $0x6e21dca4 // fmul [F4 F5 F1]
	FMOVQ 80(R3), F1
	WORD $0x4e211cc3 // and [F3 F6 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea3e4a0 // fcmgt [F0 F5 F3]
	WORD $0x6e631ca0 // bsl [F0 F5 F3]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dea4 // fmul [F4 F21 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e2ddc63 // fmul [F3 F3 F13]
	WORD $0x6e30dc63 // fmul [F3 F3 F16]
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	ADD R4<<2, R10, R0
	FMOVQ F3, 0(R0)
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	FMOVQ 256(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e2ddc63 // fmul [F3 F3 F13]
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	FMOVQ 272(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R9, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R8, R4
	BLT label1
label2:
	RET

TEXT ·reachNEON(SB), 0, $16-68
	MOVD $table<>(SB), R3
	MOVD s+48(FP), R4
	FMOVS x+56(FP), F10
	VDUP V10.S[0], V10.S4
	FMOVS y+60(FP), F9
	VDUP V9.S[0], V9.S4
	FMOVS boxy+64(FP), F11
	VDUP V11.S[0], V11.S4
	MOVD dst_len+8(FP), R5
	MOVD 0(R4), R13
	MOVD 24(R4), R12
	MOVD 72(R4), R11
	MOVD 96(R4), R10
	MOVD 144(R4), R9
	MOVD 168(R4), R8
	MOVD exponent_base+24(FP), R7
	MOVD dst_base+0(FP), R6
	MOVD $0, R0
	MOVD R0, R4
	CMP R5, R4
	BGE label2
label1:
	ADD R4<<2, R13, R0
	FMOVQ 0(R0), F3
	WORD $0x6e2adc64 // fmul [F4 F3 F10]
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F3
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d488 // fadd [F8 F4 F3]
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x6e2adc64 // fmul [F4 F3 F10]
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d486 // fadd [F6 F4 F3]
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x6e2adc64 // fmul [F4 F3 F10]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	WORD $0x6e28dd04 // fmul [F4 F8 F8]
	WORD $0x6e26dcc3 // fmul [F3 F6 F6]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e25dca3 // fmul [F3 F5 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f867 // fsqrt [F7 F3]
	FMOVQ 80(R3), F1
	WORD $0x4e211d04 // and [F4 F8 F1]
	FMOVQ 80(R3), F1
	WORD $0x4e211cc3 // and [F3 F6 F1]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVQ 80(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	FMOVQ 256(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6eabe460 // fcmgt [F0 F3 F11]
	WORD $0x6e6b1c60 // bsl [F0 F3 F11]
	VMOV V0.B16, V4.B16
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 288(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R5, R4
	BLT label1
label2:
	RET

TEXT ·radiusNEON(SB), 0, $16-36
	MOVD $table<>(SB), R3
	MOVD r+24(FP), R4
	FMOVS boxy+32(FP), F14
	VDUP V14.S[0], V14.S4
	MOVD dst_len+8(FP), R8
	MOVD 48(R4), R7
	MOVD 72(R4), R6
	MOVD 96(R4), R5
	MOVD 120(R4), R10
	MOVD dst_base+0(FP), R9
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
label1:
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6ea4e460 // fcmgt [F0 F3 F4]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V13.B16
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	FMOVQ 256(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	FMOVQ 240(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6eaee460 // fcmgt [F0 F3 F14]
	WORD $0x6e6e1c60 // bsl [F0 F3 F14]
	VMOV V0.B16, V3.B16
	FMOVQ 304(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 96(R3), F1
	WORD $0x6e21dc6c // fmul [F12 F3 F1]
	FMOVQ 240(R3), F0
	WORD $0x6e2cfc0b // fdiv [F11 F0 F12]
	FMOVQ 240(R3), F0
	WORD $0x6e2dfc09 // fdiv [F9 F0 F13]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	FMOVQ 320(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 352(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 368(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dd63 // fmul [F3 F11 F3]
	FMOVQ 400(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 416(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 432(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 96(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 192(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 464(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 480(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea3848a // add [F10 F4 F3]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	FMOVQ 320(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 352(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 368(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dd63 // fmul [F3 F11 F3]
	FMOVQ 400(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 416(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 432(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 96(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 192(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 464(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 480(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4e23d54a // fadd [F10 F10 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	FMOVQ 320(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 352(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 368(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dd63 // fmul [F3 F11 F3]
	FMOVQ 400(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 416(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 432(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 96(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 192(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 464(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 480(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4e23d544 // fadd [F4 F10 F3]
	FMOVQ 320(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 352(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 368(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dd83 // fmul [F3 F12 F3]
	FMOVQ 400(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 416(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 432(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 448(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 96(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 192(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 464(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 480(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x6e23dda3 // fmul [F3 F13 F3]
	FMOVQ 496(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	ADD R4<<2, R9, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R8, R4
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
DATA table<>+64(SB)/8, $0x3b360b613b360b61
DATA table<>+72(SB)/8, $0x3b360b613b360b61
DATA table<>+80(SB)/8, $0x7fffffff7fffffff
DATA table<>+88(SB)/8, $0x7fffffff7fffffff
DATA table<>+96(SB)/8, $0x3f0000003f000000
DATA table<>+104(SB)/8, $0x3f0000003f000000
DATA table<>+112(SB)/8, $0x8000000080000000
DATA table<>+120(SB)/8, $0x8000000080000000
DATA table<>+128(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+136(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+144(SB)/8, $0x32d3932232d39322
DATA table<>+152(SB)/8, $0x32d3932232d39322
DATA table<>+160(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+168(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+176(SB)/8, $0xb9500d01b9500d01
DATA table<>+184(SB)/8, $0xb9500d01b9500d01
DATA table<>+192(SB)/8, $0x3c0888893c088889
DATA table<>+200(SB)/8, $0x3c0888893c088889
DATA table<>+208(SB)/8, $0xbe2aaaabbe2aaaab
DATA table<>+216(SB)/8, $0xbe2aaaabbe2aaaab
DATA table<>+224(SB)/8, $0x3e8000003e800000
DATA table<>+232(SB)/8, $0x3e8000003e800000
DATA table<>+240(SB)/8, $0x3f8000003f800000
DATA table<>+248(SB)/8, $0x3f8000003f800000
DATA table<>+256(SB)/8, $0x4000000040000000
DATA table<>+264(SB)/8, $0x4000000040000000
DATA table<>+272(SB)/8, $0x0000000000000000
DATA table<>+280(SB)/8, $0x0000000000000000
DATA table<>+288(SB)/8, $0x3f8003473f800347
DATA table<>+296(SB)/8, $0x3f8003473f800347
DATA table<>+304(SB)/8, $0x3ca3d70a3ca3d70a
DATA table<>+312(SB)/8, $0x3ca3d70a3ca3d70a
DATA table<>+320(SB)/8, $0x3f3504f33f3504f3
DATA table<>+328(SB)/8, $0x3f3504f33f3504f3
DATA table<>+336(SB)/8, $0x3ed30bb13ed30bb1
DATA table<>+344(SB)/8, $0x3ed30bb13ed30bb1
DATA table<>+352(SB)/8, $0x3f13bb633f13bb63
DATA table<>+360(SB)/8, $0x3f13bb633f13bb63
DATA table<>+368(SB)/8, $0x3f76384f3f76384f
DATA table<>+376(SB)/8, $0x3f76384f3f76384f
DATA table<>+384(SB)/8, $0x4038aa3b4038aa3b
DATA table<>+392(SB)/8, $0x4038aa3b4038aa3b
DATA table<>+400(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+408(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+416(SB)/8, $0x42fe000042fe0000
DATA table<>+424(SB)/8, $0x42fe000042fe0000
DATA table<>+432(SB)/8, $0x3f3172183f317218
DATA table<>+440(SB)/8, $0x3f3172183f317218
DATA table<>+448(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+456(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+464(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+472(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+480(SB)/8, $0x3ab60b613ab60b61
DATA table<>+488(SB)/8, $0x3ab60b613ab60b61
DATA table<>+496(SB)/8, $0x3f00068e3f00068e
DATA table<>+504(SB)/8, $0x3f00068e3f00068e
GLOBL table<>(SB), RODATA|NOPTR, $512
