// Code generated from gen/kernels/math.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·exp2NEON(SB), 0, $16-24
	MOVD $table<>(SB), R3
	MOVD x_len+8(FP), R6
	MOVD x_base+0(FP), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F1
	WORD $0x6ea3e429 // fcmgt [F9 F1 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 80(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 96(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 112(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 128(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 144(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 176(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 192(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4e691c63 // bic [F3 F3 F9]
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
DATA table<>+64(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+72(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+80(SB)/8, $0x42fe000042fe0000
DATA table<>+88(SB)/8, $0x42fe000042fe0000
DATA table<>+96(SB)/8, $0x3f3172183f317218
DATA table<>+104(SB)/8, $0x3f3172183f317218
DATA table<>+112(SB)/8, $0x3f8000003f800000
DATA table<>+120(SB)/8, $0x3f8000003f800000
DATA table<>+128(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+136(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+144(SB)/8, $0x3f0000003f000000
DATA table<>+152(SB)/8, $0x3f0000003f000000
DATA table<>+160(SB)/8, $0x3c0888893c088889
DATA table<>+168(SB)/8, $0x3c0888893c088889
DATA table<>+176(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+184(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+192(SB)/8, $0x3ab60b613ab60b61
DATA table<>+200(SB)/8, $0x3ab60b613ab60b61
GLOBL table<>(SB), RODATA|NOPTR, $208
