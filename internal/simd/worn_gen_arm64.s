// Code generated from gen/kernels/worn.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·shadeWornNEON(SB), 0, $16-48
	MOVD $table<>(SB), R3
	MOVD normal+24(FP), R6
	MOVD point+32(FP), R5
	MOVD w+40(FP), R4
	MOVD light_len+8(FP), R11
	MOVD 0(R5), R21
	MOVD 24(R5), R20
	MOVD 48(R5), R19
	MOVD 32(R4), R8
	MOVD 24(R4), R10
	MOVD 56(R4), R7
	MOVD 48(R4), R9
	MOVD 0(R6), R15
	MOVD 24(R6), R14
	MOVD 48(R6), R13
	MOVD light_base+0(FP), R12
	MOVD $0, R0
	MOVD R0, R6
	CMP R11, R6
	BGE label2
	FMOVS 0(R4), F18
	VDUP V18.S[0], V18.S4
	FMOVS 4(R4), F17
	VDUP V17.S[0], V17.S4
	FMOVS 8(R4), F16
	VDUP V16.S[0], V16.S4
	FMOVS 12(R4), F31
	VDUP V31.S[0], V31.S4
	FMOVS 16(R4), F15
	VDUP V15.S[0], V15.S4
	FMOVS 72(R4), F30
	VDUP V30.S[0], V30.S4
	FMOVS 76(R4), F29
	VDUP V29.S[0], V29.S4
	FMOVS 80(R4), F28
	VDUP V28.S[0], V28.S4
	FMOVS 84(R4), F27
	VDUP V27.S[0], V27.S4
	FMOVS 88(R4), F26
	VDUP V26.S[0], V26.S4
	FMOVS 92(R4), F25
	VDUP V25.S[0], V25.S4
	FMOVS 96(R4), F24
	VDUP V24.S[0], V24.S4
	FMOVS 100(R4), F23
	VDUP V23.S[0], V23.S4
	FMOVS 104(R4), F22
	VDUP V22.S[0], V22.S4
	FMOVS 108(R4), F21
	VDUP V21.S[0], V21.S4
	FMOVS 112(R4), F20
	VDUP V20.S[0], V20.S4
	FMOVS 116(R4), F19
	VDUP V19.S[0], V19.S4
label1:
	ADD R6<<2, R21, R0
	FMOVQ 0(R0), F14
	ADD R6<<2, R20, R0
	FMOVQ 0(R0), F13
	ADD R6<<2, R19, R0
	FMOVQ 0(R0), F9
	FMOVQ 64(R3), F1
	WORD $0x4e211dc4 // and [F4 F14 F1]
	WORD $0x6e30dc83 // fmul [F3 F4 F16]
	WORD $0x4e23d623 // fadd [F3 F17 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e23d643 // fadd [F3 F18 F3]
	WORD $0x6e23ddc6 // fmul [F6 F14 F3]
	FMOVQ 64(R3), F1
	WORD $0x4e211da4 // and [F4 F13 F1]
	WORD $0x6e30dc83 // fmul [F3 F4 F16]
	WORD $0x4e23d623 // fadd [F3 F17 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e23d643 // fadd [F3 F18 F3]
	WORD $0x6e23dda5 // fmul [F5 F13 F3]
	FMOVQ 64(R3), F1
	WORD $0x4e211d24 // and [F4 F9 F1]
	WORD $0x6e30dc83 // fmul [F3 F4 F16]
	WORD $0x4e23d623 // fadd [F3 F17 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x4e23d643 // fadd [F3 F18 F3]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	VMOV V6.B16, V10.B16
	VMOV V5.B16, V11.B16
	VMOV V3.B16, V12.B16
	VMOV V10.B16, V5.B16
	VMOV V11.B16, V6.B16
	VMOV V12.B16, V7.B16
	WORD $0x6e2edca4 // fmul [F4 F5 F14]
	WORD $0x6e2ddcc3 // fmul [F3 F6 F13]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e29dce3 // fmul [F3 F7 F9]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	FMOVQ 80(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dfe3 // fmul [F3 F31 F3]
	FMOVQ 96(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 80(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	FMOVQ 112(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dc63 // fmul [F3 F3 F3]
	WORD $0x6e23dc63 // fmul [F3 F3 F3]
	WORD $0x6e23dc63 // fmul [F3 F3 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x6e23dcc5 // fmul [F5 F6 F3]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	VMOV V4.B16, V10.B16
	VMOV V5.B16, V11.B16
	VMOV V3.B16, V12.B16
	MOVD $0, R0
	MOVD R0, R5
	CMP R8, R5
	BGE label4
label3:
	MOVD $12, R1
	MUL R1, R5, R4
	ADD R4, R10, R4
	FMOVS 0(R4), F6
	VDUP V6.S[0], V6.S4
	WORD $0x6e2edcc4 // fmul [F4 F6 F14]
	FMOVS 4(R4), F7
	VDUP V7.S[0], V7.S4
	WORD $0x6e2ddce3 // fmul [F3 F7 F13]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 8(R4), F5
	VDUP V5.S[0], V5.S4
	WORD $0x6e29dca3 // fmul [F3 F5 F9]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	FMOVQ 80(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dde3 // fmul [F3 F15 F3]
	FMOVQ 96(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 80(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	FMOVQ 112(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23dc63 // fmul [F3 F3 F3]
	WORD $0x6e23dc63 // fmul [F3 F3 F3]
	WORD $0x6e23dc63 // fmul [F3 F3 F3]
	WORD $0x6e23dcc6 // fmul [F6 F6 F3]
	WORD $0x6e23dce7 // fmul [F7 F7 F3]
	WORD $0x6e23dca8 // fmul [F8 F5 F3]
	VMOV V10.B16, V3.B16
	VMOV V11.B16, V4.B16
	VMOV V12.B16, V5.B16
	WORD $0x4e26d463 // fadd [F3 F3 F6]
	WORD $0x4e27d484 // fadd [F4 F4 F7]
	WORD $0x4e28d4a5 // fadd [F5 F5 F8]
	VMOV V3.B16, V10.B16
	VMOV V4.B16, V11.B16
	VMOV V5.B16, V12.B16
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R8, R5
	BLT label3
label4:
	VMOV V10.B16, V5.B16
	VMOV V11.B16, V6.B16
	VMOV V12.B16, V7.B16
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e26dcc3 // fmul [F3 F6 F6]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 128(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	WORD $0x6e23dca8 // fmul [F8 F5 F3]
	WORD $0x6e23dcc6 // fmul [F6 F6 F3]
	WORD $0x6e23dce7 // fmul [F7 F7 F3]
	WORD $0x6e2eddc4 // fmul [F4 F14 F14]
	WORD $0x6e2ddda3 // fmul [F3 F13 F13]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e29dd23 // fmul [F3 F9 F9]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 144(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	WORD $0x6e23ddc4 // fmul [F4 F14 F3]
	WORD $0x6e23dda5 // fmul [F5 F13 F3]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	WORD $0x4e24d504 // fadd [F4 F8 F4]
	WORD $0x4e25d4c5 // fadd [F5 F6 F5]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	VMOV V4.B16, V10.B16
	VMOV V5.B16, V11.B16
	VMOV V3.B16, V12.B16
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label6
label5:
	MOVD $28, R1
	MUL R1, R5, R4
	ADD R4, R9, R4
	FMOVS 12(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e2edc64 // fmul [F4 F3 F14]
	FMOVS 16(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e2ddc63 // fmul [F3 F3 F13]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 20(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVS 24(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x4ea4d465 // fsub [F5 F3 F4]
	FMOVQ 64(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	FMOVQ 160(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	FMOVQ 176(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e24dca6 // fmul [F6 F5 F4]
	FMOVQ 208(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 224(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 272(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d4a4 // fadd [F4 F5 F3]
	FMOVS 0(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc68 // fmul [F8 F3 F4]
	FMOVS 4(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc67 // fmul [F7 F3 F4]
	FMOVS 8(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc66 // fmul [F6 F3 F4]
	VMOV V10.B16, V3.B16
	VMOV V11.B16, V4.B16
	VMOV V12.B16, V5.B16
	WORD $0x4e28d463 // fadd [F3 F3 F8]
	WORD $0x4e27d484 // fadd [F4 F4 F7]
	WORD $0x4e26d4a5 // fadd [F5 F5 F6]
	VMOV V3.B16, V10.B16
	VMOV V4.B16, V11.B16
	VMOV V5.B16, V12.B16
	MOVD $1, R1
	ADD R1, R5, R5
	CMP R7, R5
	BLT label5
label6:
	VMOV V10.B16, V3.B16
	VMOV V11.B16, V4.B16
	VMOV V12.B16, V6.B16
	WORD $0x6e23dfc7 // fmul [F7 F30 F3]
	WORD $0x6e23dfa8 // fmul [F8 F29 F3]
	WORD $0x6e23df89 // fmul [F9 F28 F3]
	WORD $0x6e24df63 // fmul [F3 F27 F4]
	WORD $0x6e24df45 // fmul [F5 F26 F4]
	WORD $0x6e24df24 // fmul [F4 F25 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4e25d508 // fadd [F8 F8 F5]
	WORD $0x4e24d529 // fadd [F9 F9 F4]
	WORD $0x6e26df03 // fmul [F3 F24 F6]
	WORD $0x6e26dee4 // fmul [F4 F23 F6]
	WORD $0x6e26dec5 // fmul [F5 F22 F6]
	WORD $0x4e23d4e6 // fadd [F6 F7 F3]
	WORD $0x4e24d507 // fadd [F7 F8 F4]
	WORD $0x4e25d528 // fadd [F8 F9 F5]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e28dd03 // fmul [F3 F8 F8]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 80(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	WORD $0x6e23dcc4 // fmul [F4 F6 F3]
	WORD $0x6e23dce5 // fmul [F5 F7 F3]
	WORD $0x6e23dd03 // fmul [F3 F8 F3]
	VMOV V4.B16, V10.B16
	VMOV V5.B16, V11.B16
	VMOV V3.B16, V12.B16
	VMOV V10.B16, V3.B16
	VMOV V11.B16, V5.B16
	VMOV V12.B16, V6.B16
	ADD R6<<2, R15, R0
	FMOVQ F3, 0(R0)
	ADD R6<<2, R14, R0
	FMOVQ F5, 0(R0)
	ADD R6<<2, R13, R0
	FMOVQ F6, 0(R0)
	WORD $0x6e35dc64 // fmul [F4 F3 F21]
	WORD $0x6e34dca3 // fmul [F3 F5 F20]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e33dcc3 // fmul [F3 F6 F19]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	ADD R6<<2, R12, R0
	FMOVQ F3, 0(R0)
	ADD $4, R6, R6
	CMP R11, R6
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
DATA table<>+64(SB)/8, $0x7fffffff7fffffff
DATA table<>+72(SB)/8, $0x7fffffff7fffffff
DATA table<>+80(SB)/8, $0x3f8000003f800000
DATA table<>+88(SB)/8, $0x3f8000003f800000
DATA table<>+96(SB)/8, $0x3e0000003e000000
DATA table<>+104(SB)/8, $0x3e0000003e000000
DATA table<>+112(SB)/8, $0x3dcccccd3dcccccd
DATA table<>+120(SB)/8, $0x3dcccccd3dcccccd
DATA table<>+128(SB)/8, $0x3f5eb8523f5eb852
DATA table<>+136(SB)/8, $0x3f5eb8523f5eb852
DATA table<>+144(SB)/8, $0x3e051eb83e051eb8
DATA table<>+152(SB)/8, $0x3e051eb83e051eb8
DATA table<>+160(SB)/8, $0x3f0000003f000000
DATA table<>+168(SB)/8, $0x3f0000003f000000
DATA table<>+176(SB)/8, $0x8000000080000000
DATA table<>+184(SB)/8, $0x8000000080000000
DATA table<>+192(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+200(SB)/8, $0x40c90fdb40c90fdb
DATA table<>+208(SB)/8, $0x32d3932232d39322
DATA table<>+216(SB)/8, $0x32d3932232d39322
DATA table<>+224(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+232(SB)/8, $0x3638ef1d3638ef1d
DATA table<>+240(SB)/8, $0xb9500d01b9500d01
DATA table<>+248(SB)/8, $0xb9500d01b9500d01
DATA table<>+256(SB)/8, $0x3c0888893c088889
DATA table<>+264(SB)/8, $0x3c0888893c088889
DATA table<>+272(SB)/8, $0xbe2aaaabbe2aaaab
DATA table<>+280(SB)/8, $0xbe2aaaabbe2aaaab
GLOBL table<>(SB), RODATA|NOPTR, $288
