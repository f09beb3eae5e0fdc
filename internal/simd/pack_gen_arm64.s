// Code generated from gen/kernels/pack.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·differBytesNEON(SB), 0, $16-56
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD words_len+16(FP), R6
	MOVD words_base+8(FP), R11
	MOVD before_base+32(FP), R10
	MOVD 0(R4), R9
	MOVD 24(R4), R8
	MOVD 48(R4), R7
	MOVD 72(R4), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F6
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F5
	WORD $0x6f2804c4 // ushr [F4 F6]
	WORD $0x6f2804a3 // ushr [F3 F5]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 64(R3), F1
	WORD $0x4e211c68 // and [F8 F3 F1]
	WORD $0x6f3004c4 // ushr [F4 F6]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 64(R3), F1
	WORD $0x4e211c67 // and [F7 F3 F1]
	WORD $0x6f3804c4 // ushr [F4 F6]
	WORD $0x6f3804a3 // ushr [F3 F5]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 64(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6ea584c3 // sub [F3 F6 F5]
	FMOVQ 64(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x0e612900 // xtn [F0 F8]
	WORD $0x0e212800 // xtn [F0 F0]
	ADD R4<<0, R9, R0
	FMOVS F0, 0(R0)
	WORD $0x0e6128e0 // xtn [F0 F7]
	WORD $0x0e212800 // xtn [F0 F0]
	ADD R4<<0, R8, R0
	FMOVS F0, 0(R0)
	WORD $0x0e612880 // xtn [F0 F4]
	WORD $0x0e212800 // xtn [F0 F0]
	ADD R4<<0, R7, R0
	FMOVS F0, 0(R0)
	WORD $0x0e612860 // xtn [F0 F3]
	WORD $0x0e212800 // xtn [F0 F0]
	ADD R4<<0, R5, R0
	FMOVS F0, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·markRepeatsNEON(SB), 0, $16-96
	MOVD $table<>(SB), R3
	MOVD words_len+32(FP), R6
	MOVD words_base+24(FP), R9
	MOVD left_base+48(FP), R8
	MOVD above_base+72(FP), R7
	MOVD flags_base+0(FP), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6ea38c83 // cmeq [F3 F4 F3]
	FMOVQ 80(R3), F1
	WORD $0x4e211c65 // and [F5 F3 F1]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6ea38c83 // cmeq [F3 F4 F3]
	FMOVQ 96(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea31ca3 // orr [F3 F5 F3]
	FMOVQ 64(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x0e612860 // xtn [F0 F3]
	WORD $0x0e212800 // xtn [F0 F0]
	ADD R4<<0, R5, R0
	FMOVS F0, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·sumBytesNEON(SB), 0, $16-40
	MOVD $table<>(SB), R3
	MOVD sums+0(FP), R4
	MOVD rows+32(FP), R8
	MOVD 8(R4), R7
	MOVD 0(R4), R12
	MOVD 24(R4), R11
	MOVD 48(R4), R10
	MOVD words_base+8(FP), R9
	MOVD $0, R0
	MOVD R0, R6
	CMP R7, R6
	BGE label2
label1:
	ADD R6<<2, R12, R0
	FMOVQ 0(R0), F3
	VMOV V3.B16, V7.B16
	ADD R6<<2, R11, R0
	FMOVQ 0(R0), F3
	VMOV V3.B16, V6.B16
	ADD R6<<2, R10, R0
	FMOVQ 0(R0), F3
	VMOV V3.B16, V8.B16
	MOVD $0, R0
	MOVD R0, R5
	CMP R8, R5
	BGE label4
label3:
	MUL R7, R5, R4
	ADD R4, R6, R4
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F4
	FMOVQ 112(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	WORD $0x4ea384e7 // add [F7 F7 F3]
	WORD $0x6f380483 // ushr [F3 F4]
	FMOVQ 112(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea384c6 // add [F6 F6 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e211ce4 // and [F4 F7 F1]
	WORD $0x6f3004e3 // ushr [F3 F7]
	WORD $0x4ea38485 // add [F5 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x4e211cc4 // and [F4 F6 F1]
	WORD $0x6f3004c3 // ushr [F3 F6]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4ea384a3 // add [F3 F5 F3]
	WORD $0x4ea38508 // add [F8 F8 F3]
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R8, R5
	BLT label3
label4:
	VMOV V8.B16, V3.B16
	ADD R6<<2, R12, R0
	FMOVQ F7, 0(R0)
	ADD R6<<2, R11, R0
	FMOVQ F6, 0(R0)
	ADD R6<<2, R10, R0
	FMOVQ F3, 0(R0)
	ADD $4, R6, R6
	CMP R7, R6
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
DATA table<>+64(SB)/8, $0x000000ff000000ff
DATA table<>+72(SB)/8, $0x000000ff000000ff
DATA table<>+80(SB)/8, $0x0000000100000001
DATA table<>+88(SB)/8, $0x0000000100000001
DATA table<>+96(SB)/8, $0x0000000200000002
DATA table<>+104(SB)/8, $0x0000000200000002
DATA table<>+112(SB)/8, $0x00ff00ff00ff00ff
DATA table<>+120(SB)/8, $0x00ff00ff00ff00ff
DATA table<>+128(SB)/8, $0x0000ffff0000ffff
DATA table<>+136(SB)/8, $0x0000ffff0000ffff
GLOBL table<>(SB), RODATA|NOPTR, $144
