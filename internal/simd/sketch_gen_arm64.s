// Code generated from gen/kernels/sketch.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·joinKnotsNEON(SB), 0, $16-60
	MOVD $table<>(SB), R3
	MOVD step+48(FP), R9
	FMOVS perStep+56(FP), F7
	VDUP V7.S[0], V7.S4
	MOVD knots_len+32(FP), R4
	MOVD knots_base+24(FP), R7
	MOVD dst_base+0(FP), R10
	MOVD $0, R0
	MOVD R0, R8
	MOVD $-1, R1
	ADD R1, R4, R11
	MOVD $0, R0
	MOVD R0, R6
	CMP R11, R6
	BGE label2
label1:
	FMOVQ (R3), F6
	MOVD $0, R0
	MOVD R0, R5
	CMP R9, R5
	BGE label4
label3:
	ADD R6<<2, R7, R0
	FMOVS 0(R0), F5
	VDUP V5.S[0], V5.S4
	WORD $0x4e21d8c3 // scvtf [F3 F6]
	WORD $0x6e27dc64 // fmul [F4 F3 F7]
	ADD R6<<2, R7, R0
	FMOVS 4(R0), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea5d463 // fsub [F3 F3 F5]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	ADD R8, R5, R4
	ADD R4<<2, R10, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	FMOVQ 64(R3), F1
	WORD $0x4ea184c6 // add [F6 F6 F1]
	CMP R9, R5
	BLT label3
label4:
	ADD R9, R8, R4
	MOVD R4, R8
	MOVD $1, R1
	ADD R1, R6, R6
	CMP R11, R6
	BLT label1
label2:
	RET

TEXT ·curveKnotsNEON(SB), 0, $16-56
	MOVD $table<>(SB), R3
	MOVD w+48(FP), R4
	MOVD knots_len+32(FP), R5
	MOVD 8(R4), R9
	MOVD 0(R4), R14
	MOVD knots_base+24(FP), R7
	MOVD 24(R4), R13
	MOVD 48(R4), R12
	MOVD 72(R4), R11
	MOVD dst_base+0(FP), R10
	MOVD $0, R0
	MOVD R0, R8
	MOVD $-3, R1
	ADD R1, R5, R15
	MOVD $0, R0
	MOVD R0, R6
	CMP R15, R6
	BGE label2
label1:
	MOVD $0, R0
	MOVD R0, R5
	CMP R9, R5
	BGE label4
label3:
	ADD R6<<2, R7, R0
	FMOVS 0(R0), F4
	VDUP V4.S[0], V4.S4
	ADD R5<<2, R14, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc65 // fmul [F5 F3 F4]
	ADD R6<<2, R7, R0
	FMOVS 4(R0), F4
	VDUP V4.S[0], V4.S4
	ADD R5<<2, R13, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	ADD R6<<2, R7, R0
	FMOVS 8(R0), F4
	VDUP V4.S[0], V4.S4
	ADD R5<<2, R12, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc65 // fmul [F5 F3 F4]
	ADD R6<<2, R7, R0
	FMOVS 12(R0), F4
	VDUP V4.S[0], V4.S4
	ADD R5<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	ADD R8, R5, R4
	ADD R4<<2, R10, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	CMP R9, R5
	BLT label3
label4:
	ADD R9, R8, R4
	MOVD R4, R8
	MOVD $1, R1
	ADD R1, R6, R6
	CMP R15, R6
	BLT label1
label2:
	RET

TEXT ·coverBetweenNEON(SB), 0, $16-56
	MOVD $table<>(SB), R3
	MOVD share+48(FP), R5
	MOVD cover_len+8(FP), R8
	MOVD 0(R5), R12
	MOVD 24(R5), R11
	MOVD 48(R5), R10
	MOVD 72(R5), R9
	MOVD bare_base+24(FP), R6
	MOVD cover_base+0(FP), R7
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
	FMOVS 96(R5), F9
	VDUP V9.S[0], V9.S4
	FMOVS 100(R5), F8
	VDUP V8.S[0], V8.S4
	FMOVS 104(R5), F7
	VDUP V7.S[0], V7.S4
	FMOVS 108(R5), F6
	VDUP V6.S[0], V6.S4
label1:
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd24 // fmul [F4 F9 F3]
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd03 // fmul [F3 F8 F3]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dce4 // fmul [F4 F7 F3]
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	FMOVQ 80(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 96(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 112(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V4.B16
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	ADD R4<<2, R7, R0
	FMOVQ F3, 0(R0)
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R8, R4
	BLT label1
label2:
	RET

TEXT ·addBetweenNEON(SB), 0, $16-56
	MOVD $table<>(SB), R3
	MOVD heights+48(FP), R5
	MOVD z_len+8(FP), R8
	MOVD z_base+0(FP), R6
	MOVD cover_base+24(FP), R12
	MOVD 0(R5), R11
	MOVD 24(R5), R10
	MOVD 48(R5), R9
	MOVD 72(R5), R7
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
	FMOVS 96(R5), F9
	VDUP V9.S[0], V9.S4
	FMOVS 100(R5), F8
	VDUP V8.S[0], V8.S4
	FMOVS 104(R5), F7
	VDUP V7.S[0], V7.S4
	FMOVS 108(R5), F6
	VDUP V6.S[0], V6.S4
label1:
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd24 // fmul [F4 F9 F3]
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd03 // fmul [F3 F8 F3]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dce4 // fmul [F4 F7 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4a4 // fadd [F4 F5 F3]
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc64 // fmul [F4 F3 F4]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R8, R4
	BLT label1
label2:
	RET

TEXT ·addReliefBetweenNEON(SB), 0, $16-60
	MOVD $table<>(SB), R3
	MOVD relief+48(FP), R5
	FMOVS height+56(FP), F10
	VDUP V10.S[0], V10.S4
	MOVD dst_len+8(FP), R7
	MOVD z_base+24(FP), R12
	MOVD 0(R5), R11
	MOVD 24(R5), R10
	MOVD 48(R5), R9
	MOVD 72(R5), R8
	MOVD dst_base+0(FP), R6
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
	FMOVS 96(R5), F9
	VDUP V9.S[0], V9.S4
	FMOVS 100(R5), F8
	VDUP V8.S[0], V8.S4
	FMOVS 104(R5), F7
	VDUP V7.S[0], V7.S4
	FMOVS 108(R5), F6
	VDUP V6.S[0], V6.S4
label1:
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd24 // fmul [F4 F9 F3]
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd03 // fmul [F3 F8 F3]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dce4 // fmul [F4 F7 F3]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4a4 // fadd [F4 F5 F3]
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	WORD $0x4e2ad463 // fadd [F3 F3 F10]
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R7, R4
	BLT label1
label2:
	RET

TEXT ·addRipplesBetweenNEON(SB), 0, $16-84
	MOVD $table<>(SB), R3
	MOVD plane+48(FP), R4
	MOVD re+56(FP), R5
	MOVD im+64(FP), R6
	MOVD r+72(FP), R10
	FMOVS phase+80(FP), F7
	VDUP V7.S[0], V7.S4
	MOVD z_len+8(FP), R9
	MOVD cover_base+24(FP), R8
	MOVD 0(R5), R23
	MOVD 24(R5), R22
	MOVD 48(R5), R21
	MOVD 72(R5), R20
	MOVD 0(R6), R19
	MOVD 24(R6), R15
	MOVD 48(R6), R14
	MOVD 72(R6), R13
	MOVD 0(R4), R12
	MOVD 24(R4), R11
	MOVD z_base+0(FP), R7
	WORD $0x4e2188e3 // frintn [F3 F7]
	WORD $0x4ea3d4e5 // fsub [F5 F7 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 144(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 160(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 192(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 208(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 224(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4ac // fadd [F12 F5 F3]
	FMOVQ 272(R3), F1
	WORD $0x4e21d4e3 // fadd [F3 F7 F1]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 144(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 160(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 176(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 192(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 208(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 224(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4ab // fadd [F11 F5 F3]
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label2
	FMOVS 96(R5), F22
	VDUP V22.S[0], V22.S4
	FMOVS 100(R5), F21
	VDUP V21.S[0], V21.S4
	FMOVS 104(R5), F20
	VDUP V20.S[0], V20.S4
	FMOVS 108(R5), F19
	VDUP V19.S[0], V19.S4
	FMOVS 96(R6), F18
	VDUP V18.S[0], V18.S4
	FMOVS 100(R6), F17
	VDUP V17.S[0], V17.S4
	FMOVS 104(R6), F16
	VDUP V16.S[0], V16.S4
	FMOVS 108(R6), F15
	VDUP V15.S[0], V15.S4
	FMOVS 0(R10), F14
	VDUP V14.S[0], V14.S4
	FMOVS 4(R10), F3
	VDUP V3.S[0], V3.S4
	FMOVQ 288(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V13.B16
label1:
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	FMOVQ 96(R3), F0
	WORD $0x6ea0e46a // fcmgt [F10 F3 F0]
	WORD $0x4eb1b940 // addv [F0 F10]
	VMOV V0.S[0], R0
	CBZW R0, label3
	ADD R4<<2, R23, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dec4 // fmul [F4 F22 F3]
	ADD R4<<2, R22, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dea3 // fmul [F3 F21 F3]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	ADD R4<<2, R21, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de84 // fmul [F4 F20 F3]
	ADD R4<<2, R20, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de63 // fmul [F3 F19 F3]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4a9 // fadd [F9 F5 F3]
	ADD R4<<2, R19, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de44 // fmul [F4 F18 F3]
	ADD R4<<2, R15, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de23 // fmul [F3 F17 F3]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	ADD R4<<2, R14, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de04 // fmul [F4 F16 F3]
	ADD R4<<2, R13, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dde3 // fmul [F3 F15 F3]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4a8 // fadd [F8 F5 F3]
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F5
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F6
	WORD $0x6e2bdca4 // fmul [F4 F5 F11]
	WORD $0x6e2cdcc3 // fmul [F3 F6 F12]
	WORD $0x4ea3d487 // fsub [F7 F4 F3]
	WORD $0x6e2cdca4 // fmul [F4 F5 F12]
	WORD $0x6e2bdcc3 // fmul [F3 F6 F11]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	WORD $0x6e27dd24 // fmul [F4 F9 F7]
	WORD $0x6e25dd03 // fmul [F3 F8 F5]
	WORD $0x4ea3d486 // fsub [F6 F4 F3]
	WORD $0x6e25dd24 // fmul [F4 F9 F5]
	WORD $0x6e27dd03 // fmul [F3 F8 F7]
	WORD $0x4e23d488 // fadd [F8 F4 F3]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e2edc69 // fmul [F9 F3 F14]
	WORD $0x6e26dcc7 // fmul [F7 F6 F6]
	WORD $0x6e28dd06 // fmul [F6 F8 F8]
	WORD $0x4e26d4e3 // fadd [F3 F7 F6]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 320(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 112(R3), F0
	WORD $0x6e23fc05 // fdiv [F5 F0 F3]
	WORD $0x6e25dda4 // fmul [F4 F13 F5]
	WORD $0x4ea7d4c3 // fsub [F3 F6 F7]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e23d503 // fadd [F3 F8 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x6e23dd24 // fmul [F4 F9 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d464 // fadd [F4 F3 F4]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	VMOV V10.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R7, R0
	FMOVQ F3, 0(R0)
label3:
	ADD $4, R4, R4
	CMP R9, R4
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
DATA table<>+64(SB)/8, $0x0000000400000004
DATA table<>+72(SB)/8, $0x0000000400000004
DATA table<>+80(SB)/8, $0x3f8003473f800347
DATA table<>+88(SB)/8, $0x3f8003473f800347
DATA table<>+96(SB)/8, $0x0000000000000000
DATA table<>+104(SB)/8, $0x0000000000000000
DATA table<>+112(SB)/8, $0x3f8000003f800000
DATA table<>+120(SB)/8, $0x3f8000003f800000
DATA table<>+128(SB)/8, $0x7fffffff7fffffff
DATA table<>+136(SB)/8, $0x7fffffff7fffffff
DATA table<>+144(SB)/8, $0x3f0000003f000000
DATA table<>+152(SB)/8, $0x3f0000003f000000
DATA table<>+160(SB)/8, $0x8000000080000000
DATA table<>+168(SB)/8, $0x8000000080000000
DATA table<>+176(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+184(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+192(SB)/8, $0x32d3932232d39322
DATA table<>+200(SB)/8, $0x32d3932232d39322
DATA table<>+208(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+216(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+224(SB)/8, $0xb9500d01b9500d01
DATA table<>+232(SB)/8, $0xb9500d01b9500d01
DATA table<>+240(SB)/8, $0x3c0888893c088889
DATA table<>+248(SB)/8, $0x3c0888893c088889
DATA table<>+256(SB)/8, $0xbe2aaaabbe2aaaab
DATA table<>+264(SB)/8, $0xbe2aaaabbe2aaaab
DATA table<>+272(SB)/8, $0x3e8000003e800000
DATA table<>+280(SB)/8, $0x3e8000003e800000
DATA table<>+288(SB)/8, $0x3e4ccccd3e4ccccd
DATA table<>+296(SB)/8, $0x3e4ccccd3e4ccccd
DATA table<>+304(SB)/8, $0x3f6666663f666666
DATA table<>+312(SB)/8, $0x3f6666663f666666
DATA table<>+320(SB)/8, $0x3cf5c28f3cf5c28f
DATA table<>+328(SB)/8, $0x3cf5c28f3cf5c28f
GLOBL table<>(SB), RODATA|NOPTR, $336
