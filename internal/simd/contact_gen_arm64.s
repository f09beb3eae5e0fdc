// Code generated from gen/kernels/contact.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·furthestNEON(SB), 0, $16-16
	MOVD $table<>(SB), R3
	MOVD c+0(FP), R4
	MOVD 8(R4), R5
	MOVD 0(R4), R9
	MOVD 24(R4), R8
	MOVD 48(R4), R7
	MOVD 72(R4), R6
	MOVD $0, R0
	MOVD R0, R10
	FMOVS 96(R4), F8
	VDUP V8.S[0], V8.S4
	FMOVS 100(R4), F7
	VDUP V7.S[0], V7.S4
	FMOVS 104(R4), F6
	VDUP V6.S[0], V6.S4
	ASR $4, R5, R4
	MOVD $16, R1
	MUL R1, R4, R5
	VDUP R10, V5.S4
	MOVD $0, R0
	MOVD R0, R4
	CMP R5, R4
	BGE label2
label1:
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x6e28dc64 // fmul [F4 F3 F8]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6e26dc63 // fmul [F3 F3 F6]
	FMOVQ 64(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4f295464 // shl [F4 F3]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea31c83 // orr [F3 F4 F3]
	WORD $0x6ea364a5 // umax [F5 F5 F3]
	ADD $4, R4, R4
	CMP R5, R4
	BLT label1
label2:
	WORD $0x6eb0a8a0 // umaxv [F0 F5]
	VMOV V0.S[0], R10
	MOVD R10, ranked+8(FP)
	RET

TEXT ·scoreSeatsNEON(SB), 0, $16-40
	MOVD $table<>(SB), R3
	MOVD s+0(FP), R4
	MOVD rock+8(FP), R5
	MOVD 8(R4), R9
	MOVD others_len+24(FP), R7
	MOVD others_base+16(FP), R8
	MOVD 0(R4), R12
	MOVD 24(R4), R11
	MOVD 48(R4), R10
	VDUP R9, V3.S4
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 80(R3), F0
	WORD $0x6e23fc13 // fdiv [F19 F0 F3]
	FMOVQ (R3), F15
	MOVD $0, R0
	MOVD R0, R6
	CMP R9, R6
	BGE label2
	FMOVS 80(R4), F18
	VDUP V18.S[0], V18.S4
	FMOVS 72(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc70 // fmul [F16 F3 F3]
	FMOVS 76(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc63 // fmul [F3 F3 F3]
	WORD $0x4eb0d471 // fsub [F17 F3 F16]
	FMOVS 12(R5), F14
	VDUP V14.S[0], V14.S4
	FMOVS 16(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4e23d46d // fadd [F13 F3 F3]
	FMOVS 20(R5), F12
	VDUP V12.S[0], V12.S4
label1:
	WORD $0x4e21d9e9 // scvtf [F9 F15]
	FMOVQ 96(R3), F1
	WORD $0x6e21dd23 // fmul [F3 F9 F1]
	WORD $0x4e23d647 // fadd [F7 F18 F3]
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 112(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 128(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 144(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 192(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 224(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a8 // fadd [F8 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 112(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 128(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 144(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 192(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 224(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a4 // fadd [F4 F5 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e21d523 // fadd [F3 F9 F1]
	WORD $0x6e33dc63 // fmul [F3 F3 F19]
	WORD $0x6e23de23 // fmul [F3 F17 F3]
	WORD $0x4e23d603 // fadd [F3 F16 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	WORD $0x6e24dc6a // fmul [F10 F3 F4]
	WORD $0x6e28dc6b // fmul [F11 F3 F8]
	FMOVQ 272(R3), F0
	VMOV V0.B16, V9.B16
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label4
label3:
	MOVD $32, R1
	MUL R1, R5, R4
	ADD R4, R8, R4
	FMOVS 0(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eaad466 // fsub [F6 F3 F10]
	FMOVS 4(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eabd465 // fsub [F5 F3 F11]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x6e25dca3 // fmul [F3 F5 F5]
	WORD $0x4e23d488 // fadd [F8 F4 F3]
	WORD $0x6e26ddc4 // fmul [F4 F14 F6]
	WORD $0x6e25dda3 // fmul [F3 F13 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dcc4 // fmul [F4 F6 F3]
	WORD $0x6e25dd83 // fmul [F3 F12 F5]
	WORD $0x6e25dc63 // fmul [F3 F3 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f867 // fsqrt [F7 F3]
	FMOVS 12(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e26dc64 // fmul [F4 F3 F6]
	FMOVS 16(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4e23d463 // fadd [F3 F3 F3]
	WORD $0x6e25dc63 // fmul [F3 F3 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dcc4 // fmul [F4 F6 F3]
	FMOVS 20(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e25dc63 // fmul [F3 F3 F5]
	WORD $0x6e25dc63 // fmul [F3 F3 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	WORD $0x4ea3d503 // fsub [F3 F8 F3]
	WORD $0x6ea9e460 // fcmgt [F0 F3 F9]
	WORD $0x6e631d20 // bsl [F0 F9 F3]
	VMOV V0.B16, V9.B16
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R7, R5
	BLT label3
label4:
	VMOV V9.B16, V3.B16
	ADD R6<<2, R12, R0
	FMOVQ F10, 0(R0)
	ADD R6<<2, R11, R0
	FMOVQ F11, 0(R0)
	ADD R6<<2, R10, R0
	FMOVQ F3, 0(R0)
	ADD $4, R6, R6
	FMOVQ 288(R3), F1
	WORD $0x4ea185ef // add [F15 F15 F1]
	CMP R9, R6
	BLT label1
label2:
	RET

TEXT ·scoreDropsNEON(SB), 0, $16-40
	MOVD $table<>(SB), R3
	MOVD s+0(FP), R4
	MOVD rock+8(FP), R5
	MOVD 8(R4), R9
	MOVD others_len+24(FP), R7
	MOVD others_base+16(FP), R8
	MOVD 0(R4), R12
	MOVD 24(R4), R11
	MOVD 48(R4), R10
	VDUP R9, V3.S4
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 80(R3), F0
	WORD $0x6e23fc10 // fdiv [F16 F0 F3]
	FMOVQ (R3), F12
	MOVD $0, R0
	MOVD R0, R6
	CMP R9, R6
	BGE label2
	FMOVS 80(R4), F15
	VDUP V15.S[0], V15.S4
	FMOVS 72(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc6d // fmul [F13 F3 F3]
	FMOVS 76(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e23dc63 // fmul [F3 F3 F3]
	WORD $0x4eadd46e // fsub [F14 F3 F13]
	FMOVS 24(R5), F11
	VDUP V11.S[0], V11.S4
	FMOVS 28(R5), F10
	VDUP V10.S[0], V10.S4
label1:
	WORD $0x4e21d988 // scvtf [F8 F12]
	FMOVQ 96(R3), F1
	WORD $0x6e21dd03 // fmul [F3 F8 F1]
	WORD $0x4e23d5e7 // fadd [F7 F15 F3]
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 112(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 128(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 144(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 192(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 224(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a9 // fadd [F9 F5 F3]
	FMOVQ 256(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 112(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 128(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 144(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 192(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 224(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a4 // fadd [F4 F5 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e21d503 // fadd [F3 F8 F1]
	WORD $0x6e30dc63 // fmul [F3 F3 F16]
	WORD $0x6e23ddc3 // fmul [F3 F14 F3]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	WORD $0x6e24dc68 // fmul [F8 F3 F4]
	WORD $0x6e29dc69 // fmul [F9 F3 F9]
	FMOVQ 304(R3), F0
	VMOV V0.B16, V7.B16
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label4
label3:
	MOVD $32, R1
	MUL R1, R5, R4
	ADD R4, R8, R4
	FMOVS 0(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea8d464 // fsub [F4 F3 F8]
	FMOVS 4(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea9d465 // fsub [F5 F3 F9]
	FMOVS 24(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4e2bd466 // fadd [F6 F3 F11]
	WORD $0x6e24dc84 // fmul [F4 F4 F4]
	WORD $0x6e25dca3 // fmul [F3 F5 F5]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e26dcc3 // fmul [F3 F6 F6]
	WORD $0x6e23fc83 // fdiv [F3 F4 F3]
	FMOVQ 80(R3), F0
	WORD $0x4ea3d405 // fsub [F5 F0 F3]
	FMOVS 28(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4e2ad464 // fadd [F4 F3 F10]
	FMOVQ 320(R3), F2
	WORD $0x6ea2e4a0 // fcmgt [F0 F5 F2]
	WORD $0x6e621ca0 // bsl [F0 F5 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	FMOVS 8(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	FMOVQ 320(R3), F0
	WORD $0x6ea0e4a4 // fcmgt [F4 F5 F0]
	WORD $0x6ea3e4e0 // fcmgt [F0 F7 F3]
	WORD $0x6e631ce0 // bsl [F0 F7 F3]
	VMOV V0.B16, V3.B16
	VMOV V4.B16, V0.B16
	WORD $0x6e671c60 // bsl [F0 F3 F7]
	VMOV V0.B16, V7.B16
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R7, R5
	BLT label3
label4:
	VMOV V7.B16, V3.B16
	ADD R6<<2, R12, R0
	FMOVQ F8, 0(R0)
	ADD R6<<2, R11, R0
	FMOVQ F9, 0(R0)
	ADD R6<<2, R10, R0
	FMOVQ F3, 0(R0)
	ADD $4, R6, R6
	FMOVQ 288(R3), F1
	WORD $0x4ea1858c // add [F12 F12 F1]
	CMP R9, R6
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
DATA table<>+64(SB)/8, $0x4040000040400000
DATA table<>+72(SB)/8, $0x4040000040400000
DATA table<>+80(SB)/8, $0x3f8000003f800000
DATA table<>+88(SB)/8, $0x3f8000003f800000
DATA table<>+96(SB)/8, $0x3ec3910d3ec3910d
DATA table<>+104(SB)/8, $0x3ec3910d3ec3910d
DATA table<>+112(SB)/8, $0x7fffffff7fffffff
DATA table<>+120(SB)/8, $0x7fffffff7fffffff
DATA table<>+128(SB)/8, $0x3f0000003f000000
DATA table<>+136(SB)/8, $0x3f0000003f000000
DATA table<>+144(SB)/8, $0x8000000080000000
DATA table<>+152(SB)/8, $0x8000000080000000
DATA table<>+160(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+168(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+176(SB)/8, $0x32d3932232d39322
DATA table<>+184(SB)/8, $0x32d3932232d39322
DATA table<>+192(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+200(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+208(SB)/8, $0xb9500d01b9500d01
DATA table<>+216(SB)/8, $0xb9500d01b9500d01
DATA table<>+224(SB)/8, $0x3c0888893c088889
DATA table<>+232(SB)/8, $0x3c0888893c088889
DATA table<>+240(SB)/8, $0xbe2aaaabbe2aaaab
DATA table<>+248(SB)/8, $0xbe2aaaabbe2aaaab
DATA table<>+256(SB)/8, $0x3e8000003e800000
DATA table<>+264(SB)/8, $0x3e8000003e800000
DATA table<>+272(SB)/8, $0x7149f2ca7149f2ca
DATA table<>+280(SB)/8, $0x7149f2ca7149f2ca
DATA table<>+288(SB)/8, $0x0000000400000004
DATA table<>+296(SB)/8, $0x0000000400000004
DATA table<>+304(SB)/8, $0xf149f2caf149f2ca
DATA table<>+312(SB)/8, $0xf149f2caf149f2ca
DATA table<>+320(SB)/8, $0x0000000000000000
DATA table<>+328(SB)/8, $0x0000000000000000
GLOBL table<>(SB), RODATA|NOPTR, $336
