// Code generated from gen/kernels/ground.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·planeHeightsNEON(SB), 0, $16-80
	MOVD $table<>(SB), R3
	MOVD plane+72(FP), R5
	MOVD dx_len+32(FP), R6
	MOVD dx_base+24(FP), R9
	MOVD dy_base+48(FP), R8
	MOVD dst_base+0(FP), R7
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F5
	FMOVS 0(R5), F6
	VDUP V6.S[0], V6.S4
	FMOVS 4(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e24dc64 // fmul [F4 F3 F4]
	FMOVS 8(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x6e25dc63 // fmul [F3 F3 F5]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	ADD R4<<2, R7, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·addReliefNEON(SB), 0, $16-76
	MOVD $table<>(SB), R3
	MOVD at+48(FP), R4
	MOVD r+56(FP), R6
	FMOVS height+64(FP), F26
	VDUP V26.S[0], V26.S4
	FMOVS u+68(FP), F25
	VDUP V25.S[0], V25.S4
	FMOVS v+72(FP), F24
	VDUP V24.S[0], V24.S4
	MOVD dst_len+8(FP), R7
	MOVD z_base+24(FP), R11
	MOVD 0(R4), R10
	MOVD 24(R4), R9
	MOVD dst_base+0(FP), R8
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label2
label1:
	ADD R5<<2, R11, R0
	FMOVQ 0(R0), F21
	FMOVS 0(R6), F3
	VDUP V3.S[0], V3.S4
	FMOVQ 64(R3), F0
	WORD $0x6ea0e476 // fcmgt [F22 F3 F0]
	WORD $0x4eb1bac0 // addv [F0 F22]
	VMOV V0.S[0], R0
	CBZW R0, label5
	FMOVS 0(R6), F23
	VDUP V23.S[0], V23.S4
	ADD R5<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb98465 // add [F5 F3 F25]
	ADD R5<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb88463 // add [F3 F3 F24]
	FMOVS 4(R6), F4
	VDUP V4.S[0], V4.S4
	VMOV V5.B16, V17.B16
	VMOV V3.B16, V16.B16
	VMOV V4.B16, V19.B16
	FMOVQ 64(R3), F0
	VMOV V0.B16, V20.B16
	FMOVQ 80(R3), F0
	VMOV V0.B16, V18.B16
	MOVD $0, R0
	MOVD R0, R4
	MOVD $4, R1
	CMP R1, R4
	BGE label4
label3:
	WORD $0x4eb18623 // add [F3 F17 F17]
	WORD $0x4eb08463 // add [F3 F3 F16]
	FMOVQ 96(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	WORD $0x4eb08603 // add [F3 F16 F16]
	WORD $0x6eb18463 // sub [F3 F3 F17]
	FMOVQ 112(R3), F1
	WORD $0x4ea18463 // add [F3 F3 F1]
	VMOV V4.B16, V17.B16
	VMOV V3.B16, V16.B16
	FMOVQ 128(R3), F1
	WORD $0x4ea18673 // add [F19 F19 F1]
	VMOV V17.B16, V4.B16
	VMOV V16.B16, V5.B16
	VMOV V19.B16, V6.B16
	FMOVQ 144(R3), F1
	WORD $0x4e211c83 // and [F3 F4 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	FMOVQ 144(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc69 // fmul [F9 F3 F1]
	FMOVQ 176(R3), F1
	WORD $0x4e211c8a // and [F10 F4 F1]
	FMOVQ 176(R3), F1
	WORD $0x4e211ca4 // and [F4 F5 F1]
	FMOVQ 192(R3), F1
	WORD $0x4ea1854e // add [F14 F10 F1]
	WORD $0x6f300483 // ushr [F3 F4]
	WORD $0x6e261c68 // eor [F8 F3 F6]
	FMOVQ 192(R3), F1
	WORD $0x4ea18483 // add [F3 F4 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x6e261c6d // eor [F13 F3 F6]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x6e27dc64 // fmul [F4 F3 F7]
	FMOVQ 208(R3), F1
	WORD $0x6e21dce3 // fmul [F3 F7 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc8f // fmul [F15 F4 F3]
	WORD $0x6e281d43 // eor [F3 F10 F8]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e281dc3 // eor [F3 F14 F8]
	FMOVQ 288(R3), F1
	WORD $0x4ea1d4eb // fsub [F11 F7 F1]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e2bdc65 // fmul [F5 F3 F11]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2fdc63 // fmul [F3 F3 F15]
	WORD $0x4e23d4cc // fadd [F12 F6 F3]
	WORD $0x6e2d1d43 // eor [F3 F10 F13]
	FMOVQ 288(R3), F1
	WORD $0x4ea1d528 // fsub [F8 F9 F1]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e27dc65 // fmul [F5 F3 F7]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e2d1dc3 // eor [F3 F14 F13]
	FMOVQ 256(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x4e21d883 // scvtf [F3 F4]
	WORD $0x6e2bdc65 // fmul [F5 F3 F11]
	WORD $0x4f2c5483 // shl [F3 F4]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x6e28dc63 // fmul [F3 F3 F8]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e2fdc63 // fmul [F3 F3 F15]
	WORD $0x4e23d4c5 // fadd [F5 F6 F3]
	WORD $0x6e29dd23 // fmul [F3 F9 F9]
	WORD $0x6e29dc64 // fmul [F4 F3 F9]
	FMOVQ 208(R3), F1
	WORD $0x6e21dd23 // fmul [F3 F9 F1]
	FMOVQ 224(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	FMOVQ 240(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4eacd4a3 // fsub [F3 F5 F12]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d583 // fadd [F3 F12 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23de43 // fmul [F3 F18 F3]
	WORD $0x4e23d694 // fadd [F20 F20 F3]
	FMOVQ 320(R3), F1
	WORD $0x6e21de52 // fmul [F18 F18 F1]
	MOVD $1, R1
	ADD R1, R4, R4
	MOVD $4, R1
	CMP R1, R4
	BLT label3
label4:
	WORD $0x6e34dee3 // fmul [F3 F23 F20]
	WORD $0x4e23d6a3 // fadd [F3 F21 F3]
	VMOV V22.B16, V0.B16
	WORD $0x6e751c60 // bsl [F0 F3 F21]
	VMOV V0.B16, V21.B16
label5:
	WORD $0x4e3ad6a3 // fadd [F3 F21 F26]
	ADD R5<<2, R8, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	CMP R7, R5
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
DATA table<>+80(SB)/8, $0x40a692a340a692a3
DATA table<>+88(SB)/8, $0x40a692a340a692a3
DATA table<>+96(SB)/8, $0x3c6ef3723c6ef372
DATA table<>+104(SB)/8, $0x3c6ef3723c6ef372
DATA table<>+112(SB)/8, $0x1b8735931b873593
DATA table<>+120(SB)/8, $0x1b8735931b873593
DATA table<>+128(SB)/8, $0x9e3779b99e3779b9
DATA table<>+136(SB)/8, $0x9e3779b99e3779b9
DATA table<>+144(SB)/8, $0x000fffff000fffff
DATA table<>+152(SB)/8, $0x000fffff000fffff
DATA table<>+160(SB)/8, $0x3580000035800000
DATA table<>+168(SB)/8, $0x3580000035800000
DATA table<>+176(SB)/8, $0xfff00000fff00000
DATA table<>+184(SB)/8, $0xfff00000fff00000
DATA table<>+192(SB)/8, $0x0010000000100000
DATA table<>+200(SB)/8, $0x0010000000100000
DATA table<>+208(SB)/8, $0x40c0000040c00000
DATA table<>+216(SB)/8, $0x40c0000040c00000
DATA table<>+224(SB)/8, $0x4170000041700000
DATA table<>+232(SB)/8, $0x4170000041700000
DATA table<>+240(SB)/8, $0x4120000041200000
DATA table<>+248(SB)/8, $0x4120000041200000
DATA table<>+256(SB)/8, $0x7feb352d7feb352d
DATA table<>+264(SB)/8, $0x7feb352d7feb352d
DATA table<>+272(SB)/8, $0x846ca68b846ca68b
DATA table<>+280(SB)/8, $0x846ca68b846ca68b
DATA table<>+288(SB)/8, $0x3f8000003f800000
DATA table<>+296(SB)/8, $0x3f8000003f800000
DATA table<>+304(SB)/8, $0x3000000030000000
DATA table<>+312(SB)/8, $0x3000000030000000
DATA table<>+320(SB)/8, $0x3ecccccd3ecccccd
DATA table<>+328(SB)/8, $0x3ecccccd3ecccccd
GLOBL table<>(SB), RODATA|NOPTR, $336
