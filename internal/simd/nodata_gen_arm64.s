// Code generated from gen/kernels/nodata.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·countNumbersNEON(SB), 0, $16-32
	MOVD $table<>(SB), R3
	MOVD values_len+8(FP), R7
	MOVD values_base+0(FP), R8
	MOVD $0, R0
	MOVD R0, R6
	FMOVQ (R3), F5
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label2
	VDUP R7, V6.S4
label1:
	ADD R5<<2, R8, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F0
	WORD $0x6e20e464 // fcmge [F4 F3 F0]
	WORD $0x4ea534c3 // cmgt [F3 F6 F5]
	WORD $0x4e231c83 // and [F3 F4 F3]
	WORD $0x4eb1b860 // addv [F0 F3]
	VMOV V0.S[0], R4
	NEGW R4, R4
	ADD R4, R6, R6
	ADD $4, R5, R5
	FMOVQ 80(R3), F1
	WORD $0x4ea184a5 // add [F5 F5 F1]
	CMP R7, R5
	BLT label1
label2:
	MOVD R6, count+24(FP)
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
	FMOVQ 64(R3), F0
	WORD $0x6e20e464 // fcmge [F4 F3 F0]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	VMOV V4.B16, V0.B16
	FMOVQ 96(R3), F2
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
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
DATA table<>+64(SB)/8, $0xf149f2caf149f2ca
DATA table<>+72(SB)/8, $0xf149f2caf149f2ca
DATA table<>+80(SB)/8, $0x0000000400000004
DATA table<>+88(SB)/8, $0x0000000400000004
DATA table<>+96(SB)/8, $0x7fc000007fc00000
DATA table<>+104(SB)/8, $0x7fc000007fc00000
GLOBL table<>(SB), RODATA|NOPTR, $112
