// Code generated from gen/kernels/solid.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·shellRingsNEON(SB), 0, $16-64
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD pose+56(FP), R6
	MOVD cos_len+16(FP), R9
	MOVD sin_base+32(FP), R11
	MOVD cos_base+8(FP), R10
	MOVD 0(R4), R14
	MOVD 24(R4), R13
	MOVD 48(R4), R12
	ASR $1, R9, R4
	MOVD $-1, R1
	ADD R1, R4, R15
	MOVD $0, R0
	MOVD R0, R8
	CMP R15, R8
	BGE label2
label1:
	ADD R8<<2, R11, R0
	FMOVS 4(R0), F5
	VDUP V5.S[0], V5.S4
	ADD R8<<2, R10, R0
	FMOVS 4(R0), F4
	VDUP V4.S[0], V4.S4
	FMOVS 24(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc71 // fmul [F17 F3 F4]
	FMOVS 28(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc70 // fmul [F16 F3 F4]
	FMOVS 32(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc6f // fmul [F15 F3 F4]
	MUL R9, R8, R7
	FMOVS 0(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e25dc6e // fmul [F14 F3 F5]
	FMOVS 4(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e25dc6d // fmul [F13 F3 F5]
	FMOVS 8(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e25dc6c // fmul [F12 F3 F5]
	FMOVS 12(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e25dc6b // fmul [F11 F3 F5]
	FMOVS 16(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e25dc6a // fmul [F10 F3 F5]
	FMOVS 20(R6), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e25dc69 // fmul [F9 F3 F5]
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label4
label3:
	ADD R4, R7, R5
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23ddc6 // fmul [F6 F14 F3]
	WORD $0x6e23dda7 // fmul [F7 F13 F3]
	WORD $0x6e23dd88 // fmul [F8 F12 F3]
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd64 // fmul [F4 F11 F3]
	WORD $0x6e23dd45 // fmul [F5 F10 F3]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	WORD $0x4e24d4c4 // fadd [F4 F6 F4]
	WORD $0x4e25d4e5 // fadd [F5 F7 F5]
	WORD $0x4e23d503 // fadd [F3 F8 F3]
	WORD $0x4e31d484 // fadd [F4 F4 F17]
	WORD $0x4e30d4a5 // fadd [F5 F5 F16]
	WORD $0x4e2fd463 // fadd [F3 F3 F15]
	ADD R5<<2, R14, R0
	FMOVQ F4, 0(R0)
	ADD R5<<2, R13, R0
	FMOVQ F5, 0(R0)
	ADD R5<<2, R12, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R9, R4
	BLT label3
label4:
	MOVD $1, R1
	ADD R1, R8, R8
	CMP R15, R8
	BLT label1
label2:
	RET

TEXT ·transformNEON(SB), 0, $16-24
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R6
	MOVD src+8(FP), R4
	MOVD pose+16(FP), R5
	MOVD 8(R4), R7
	MOVD 0(R4), R12
	MOVD 24(R4), R11
	MOVD 48(R4), R10
	MOVD 0(R6), R9
	MOVD 24(R6), R8
	MOVD 48(R6), R6
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
label1:
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F6
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F9
	FMOVS 0(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc6a // fmul [F10 F3 F4]
	FMOVS 4(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc68 // fmul [F8 F3 F4]
	FMOVS 8(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc67 // fmul [F7 F3 F4]
	FMOVS 12(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e26dc65 // fmul [F5 F3 F6]
	FMOVS 16(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e26dc64 // fmul [F4 F3 F6]
	FMOVS 20(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e26dc63 // fmul [F3 F3 F6]
	WORD $0x4e25d546 // fadd [F6 F10 F5]
	WORD $0x4e24d508 // fadd [F8 F8 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	FMOVS 24(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	FMOVS 28(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e29dc65 // fmul [F5 F3 F9]
	FMOVS 32(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e24d4c4 // fadd [F4 F6 F4]
	WORD $0x4e25d505 // fadd [F5 F8 F5]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	ADD R4<<2, R9, R0
	FMOVQ F4, 0(R0)
	ADD R4<<2, R8, R0
	FMOVQ F5, 0(R0)
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R7, R4
	BLT label1
label2:
	RET

TEXT ·outcodesNEON(SB), 0, $16-136
	MOVD $table<>(SB), R3
	FMOVS slack+120(FP), F10
	VDUP V10.S[0], V10.S4
	MOVD code_len+8(FP), R10
	MOVD x_base+24(FP), R14
	MOVD y_base+48(FP), R13
	MOVD z_base+72(FP), R12
	MOVD spaces_len+104(FP), R7
	MOVD spaces_base+96(FP), R8
	MOVD code_base+0(FP), R11
	MOVD $0, R0
	MOVD R0, R9
	MOVD $0, R0
	MOVD R0, R6
	CMP R10, R6
	BGE label2
label1:
	ADD R6<<2, R14, R0
	FMOVQ 0(R0), F9
	ADD R6<<2, R13, R0
	FMOVQ 0(R0), F8
	ADD R6<<2, R12, R0
	FMOVQ 0(R0), F7
	FMOVQ 64(R3), F0
	VMOV V0.B16, V6.B16
	FMOVQ 80(R3), F0
	VMOV V0.B16, V5.B16
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label4
label3:
	MOVD $16, R1
	MUL R1, R5, R4
	ADD R4, R8, R4
	FMOVS 0(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	FMOVS 4(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 8(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e27dc63 // fmul [F3 F3 F7]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 12(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4ea3d483 // fsub [F3 F4 F3]
	WORD $0x6eaae464 // fcmgt [F4 F3 F10]
	WORD $0x4ea51cc3 // orr [F3 F6 F5]
	VMOV V4.B16, V0.B16
	WORD $0x6e661c60 // bsl [F0 F3 F6]
	VMOV V0.B16, V6.B16
	WORD $0x4ea584a3 // add [F3 F5 F5]
	VMOV V3.B16, V5.B16
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R7, R5
	BLT label3
label4:
	ADD R6<<2, R11, R0
	FMOVQ F6, 0(R0)
	FMOVQ 64(R3), F1
	WORD $0x6ea18cc3 // cmeq [F3 F6 F1]
	FMOVQ 96(R3), F1
	WORD $0x6e211c65 // eor [F5 F3 F1]
	SUB R6, R10, R4
	VDUP R4, V4.S4
	FMOVQ (R3), F3
	WORD $0x4ea33483 // cmgt [F3 F4 F3]
	WORD $0x4e231ca3 // and [F3 F5 F3]
	WORD $0x4eb1b860 // addv [F0 F3]
	VMOV V0.S[0], R4
	NEGW R4, R4
	ADD R4, R9, R9
	ADD $4, R6, R6
	CMP R10, R6
	BLT label1
label2:
	MOVD R9, outside+128(FP)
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
DATA table<>+80(SB)/8, $0x0000000100000001
DATA table<>+88(SB)/8, $0x0000000100000001
DATA table<>+96(SB)/8, $0xffffffffffffffff
DATA table<>+104(SB)/8, $0xffffffffffffffff
GLOBL table<>(SB), RODATA|NOPTR, $112
