// Code generated from gen/kernels/attitude.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·poseQuaternionsNEON(SB), 0, $16-20
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R5
	MOVD poses+8(FP), R4
	FMOVS steps+16(FP), F21
	VDUP V21.S[0], V21.S4
	MOVD 80(R5), R6
	MOVD 0(R4), R21
	MOVD 24(R4), R20
	MOVD 48(R4), R19
	MOVD 72(R4), R15
	MOVD 96(R4), R14
	MOVD 120(R4), R13
	MOVD 144(R4), R12
	MOVD 168(R4), R11
	MOVD 192(R4), R10
	MOVD 0(R5), R9
	MOVD 24(R5), R8
	MOVD 48(R5), R7
	MOVD 72(R5), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R21, R0
	FMOVQ 0(R0), F5
	ADD R4<<2, R20, R0
	FMOVQ 0(R0), F6
	ADD R4<<2, R19, R0
	FMOVQ 0(R0), F7
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e26dcc3 // fmul [F3 F6 F6]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 64(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	WORD $0x6e23dca9 // fmul [F9 F5 F3]
	WORD $0x6e23dcd3 // fmul [F19 F6 F3]
	WORD $0x6e23dcf4 // fmul [F20 F7 F3]
	ADD R4<<2, R15, R0
	FMOVQ 0(R0), F5
	ADD R4<<2, R14, R0
	FMOVQ 0(R0), F6
	ADD R4<<2, R13, R0
	FMOVQ 0(R0), F7
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e26dcc3 // fmul [F3 F6 F6]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 64(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	WORD $0x6e23dcaa // fmul [F10 F5 F3]
	WORD $0x6e23dcc8 // fmul [F8 F6 F3]
	WORD $0x6e23dcf2 // fmul [F18 F7 F3]
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F5
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F6
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F7
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x6e26dcc3 // fmul [F3 F6 F6]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e27dce3 // fmul [F3 F7 F7]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 64(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	WORD $0x6e23dcab // fmul [F11 F5 F3]
	WORD $0x6e23dcc6 // fmul [F6 F6 F3]
	WORD $0x6e23dce5 // fmul [F5 F7 F3]
	FMOVQ 64(R3), F1
	WORD $0x4e21d524 // fadd [F4 F9 F1]
	WORD $0x4e28d483 // fadd [F3 F4 F8]
	WORD $0x4e25d471 // fadd [F17 F3 F5]
	WORD $0x4ea8d483 // fsub [F3 F4 F8]
	WORD $0x4ea5d46d // fsub [F13 F3 F5]
	FMOVQ 64(R3), F0
	WORD $0x4ea9d404 // fsub [F4 F0 F9]
	WORD $0x4e28d483 // fadd [F3 F4 F8]
	WORD $0x4ea5d469 // fsub [F9 F3 F5]
	WORD $0x4ea8d483 // fsub [F3 F4 F8]
	WORD $0x4e25d46c // fadd [F12 F3 F5]
	WORD $0x4ea6d650 // fsub [F16 F18 F6]
	WORD $0x4eb4d56f // fsub [F15 F11 F20]
	WORD $0x4eaad66e // fsub [F14 F19 F10]
	WORD $0x4e2ad66a // fadd [F10 F19 F10]
	WORD $0x4e34d56b // fadd [F11 F11 F20]
	WORD $0x4e26d645 // fadd [F5 F18 F6]
	WORD $0x6eade620 // fcmgt [F0 F17 F13]
	WORD $0x6e6d1e20 // bsl [F0 F17 F13]
	VMOV V0.B16, V4.B16
	WORD $0x6eace520 // fcmgt [F0 F9 F12]
	WORD $0x6e6c1d20 // bsl [F0 F9 F12]
	VMOV V0.B16, V3.B16
	WORD $0x6ea3e480 // fcmgt [F0 F4 F3]
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V3.B16
	WORD $0x4e23e628 // fcmeq [F8 F17 F3]
	WORD $0x4e23e5a7 // fcmeq [F7 F13 F3]
	WORD $0x4e23e526 // fcmeq [F6 F9 F3]
	VMOV V6.B16, V0.B16
	WORD $0x6e6b1d40 // bsl [F0 F10 F11]
	VMOV V0.B16, V3.B16
	VMOV V6.B16, V0.B16
	WORD $0x6e651d20 // bsl [F0 F9 F5]
	VMOV V0.B16, V4.B16
	VMOV V6.B16, V0.B16
	WORD $0x6e6c1ca0 // bsl [F0 F5 F12]
	VMOV V0.B16, V5.B16
	VMOV V7.B16, V0.B16
	WORD $0x6e631da0 // bsl [F0 F13 F3]
	VMOV V0.B16, V3.B16
	VMOV V7.B16, V0.B16
	WORD $0x6e641d40 // bsl [F0 F10 F4]
	VMOV V0.B16, V4.B16
	VMOV V7.B16, V0.B16
	WORD $0x6e651d60 // bsl [F0 F11 F5]
	VMOV V0.B16, V5.B16
	VMOV V8.B16, V0.B16
	WORD $0x6e631e00 // bsl [F0 F16 F3]
	VMOV V0.B16, V9.B16
	VMOV V8.B16, V0.B16
	WORD $0x6e641de0 // bsl [F0 F15 F4]
	VMOV V0.B16, V10.B16
	VMOV V8.B16, V0.B16
	WORD $0x6e651dc0 // bsl [F0 F14 F5]
	VMOV V0.B16, V5.B16
	VMOV V6.B16, V0.B16
	WORD $0x6e6e1de0 // bsl [F0 F15 F14]
	VMOV V0.B16, V3.B16
	VMOV V7.B16, V0.B16
	WORD $0x6e631e00 // bsl [F0 F16 F3]
	VMOV V0.B16, V3.B16
	VMOV V8.B16, V0.B16
	WORD $0x6e631e20 // bsl [F0 F17 F3]
	VMOV V0.B16, V6.B16
	WORD $0x6e29dd24 // fmul [F4 F9 F9]
	WORD $0x6e2add43 // fmul [F3 F10 F10]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e25dca3 // fmul [F3 F5 F5]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6e26dcc3 // fmul [F3 F6 F6]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	FMOVQ 64(R3), F0
	WORD $0x6e23fc04 // fdiv [F4 F0 F3]
	FMOVQ 80(R3), F1
	WORD $0x4e211cc3 // and [F3 F6 F1]
	WORD $0x6e231c84 // eor [F4 F4 F3]
	WORD $0x6e29dc83 // fmul [F3 F4 F9]
	WORD $0x6e35dc63 // fmul [F3 F3 F21]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x6e35fc68 // fdiv [F8 F3 F21]
	WORD $0x6e2adc83 // fmul [F3 F4 F10]
	WORD $0x6e35dc63 // fmul [F3 F3 F21]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x6e35fc67 // fdiv [F7 F3 F21]
	WORD $0x6e25dc83 // fmul [F3 F4 F5]
	WORD $0x6e35dc63 // fmul [F3 F3 F21]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x6e35fc65 // fdiv [F5 F3 F21]
	WORD $0x6e26dc83 // fmul [F3 F4 F6]
	WORD $0x6e35dc63 // fmul [F3 F3 F21]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x6e35fc63 // fdiv [F3 F3 F21]
	ADD R4<<2, R9, R0
	FMOVQ F8, 0(R0)
	ADD R4<<2, R8, R0
	FMOVQ F7, 0(R0)
	ADD R4<<2, R7, R0
	FMOVQ F5, 0(R0)
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·headingsNEON(SB), 0, $16-76
	MOVD $table<>(SB), R3
	FMOVS steps+72(FP), F9
	VDUP V9.S[0], V9.S4
	MOVD dst_len+8(FP), R7
	MOVD east_base+24(FP), R6
	MOVD north_base+48(FP), R5
	MOVD dst_base+0(FP), R8
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
label1:
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	FMOVQ 96(R3), F1
	WORD $0x4e211c68 // and [F8 F3 F1]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	FMOVQ 96(R3), F1
	WORD $0x4e211c66 // and [F6 F3 F1]
	WORD $0x6ea8e4c0 // fcmgt [F0 F6 F8]
	WORD $0x6e661d00 // bsl [F0 F8 F6]
	VMOV V0.B16, V4.B16
	WORD $0x6ea6e500 // fcmgt [F0 F8 F6]
	WORD $0x6e661d00 // bsl [F0 F8 F6]
	VMOV V0.B16, V3.B16
	FMOVQ 112(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6e23fc84 // fdiv [F4 F4 F3]
	FMOVQ 128(R3), F0
	WORD $0x6ea0e487 // fcmgt [F7 F4 F0]
	FMOVQ 64(R3), F1
	WORD $0x4ea1d485 // fsub [F5 F4 F1]
	FMOVQ 64(R3), F1
	WORD $0x4e21d483 // fadd [F3 F4 F1]
	WORD $0x6e23fca3 // fdiv [F3 F5 F3]
	VMOV V7.B16, V0.B16
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V5.B16
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	FMOVQ 144(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 160(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 176(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 192(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 208(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 224(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 64(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e211ce3 // and [F3 F7 F1]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	WORD $0x6ea6e505 // fcmgt [F5 F8 F6]
	FMOVQ 272(R3), F0
	WORD $0x4ea4d403 // fsub [F3 F0 F4]
	VMOV V5.B16, V0.B16
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	FMOVQ 288(R3), F1
	WORD $0x6ea3e425 // fcmgt [F5 F1 F3]
	FMOVQ 304(R3), F0
	WORD $0x4ea4d403 // fsub [F3 F0 F4]
	VMOV V5.B16, V0.B16
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V4.B16
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	FMOVQ 288(R3), F1
	WORD $0x6ea3e425 // fcmgt [F5 F1 F3]
	FMOVQ 320(R3), F0
	WORD $0x4ea4d403 // fsub [F3 F0 F4]
	VMOV V5.B16, V0.B16
	WORD $0x6e641c60 // bsl [F0 F3 F4]
	VMOV V0.B16, V3.B16
	WORD $0x6e29dc63 // fmul [F3 F3 F9]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x6e29fc64 // fdiv [F4 F3 F9]
	FMOVQ 320(R3), F1
	WORD $0x6ea4e423 // fcmgt [F3 F1 F4]
	WORD $0x4e241c63 // and [F3 F3 F4]
	ADD R4<<2, R8, R0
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
DATA table<>+64(SB)/8, $0x3f8000003f800000
DATA table<>+72(SB)/8, $0x3f8000003f800000
DATA table<>+80(SB)/8, $0x8000000080000000
DATA table<>+88(SB)/8, $0x8000000080000000
DATA table<>+96(SB)/8, $0x7fffffff7fffffff
DATA table<>+104(SB)/8, $0x7fffffff7fffffff
DATA table<>+112(SB)/8, $0x0da242600da24260
DATA table<>+120(SB)/8, $0x0da242600da24260
DATA table<>+128(SB)/8, $0x3ed413cd3ed413cd
DATA table<>+136(SB)/8, $0x3ed413cd3ed413cd
DATA table<>+144(SB)/8, $0x3d9d89d93d9d89d9
DATA table<>+152(SB)/8, $0x3d9d89d93d9d89d9
DATA table<>+160(SB)/8, $0x3dba2e8c3dba2e8c
DATA table<>+168(SB)/8, $0x3dba2e8c3dba2e8c
DATA table<>+176(SB)/8, $0x3de38e393de38e39
DATA table<>+184(SB)/8, $0x3de38e393de38e39
DATA table<>+192(SB)/8, $0x3e1249253e124925
DATA table<>+200(SB)/8, $0x3e1249253e124925
DATA table<>+208(SB)/8, $0x3e4ccccd3e4ccccd
DATA table<>+216(SB)/8, $0x3e4ccccd3e4ccccd
DATA table<>+224(SB)/8, $0x3eaaaaab3eaaaaab
DATA table<>+232(SB)/8, $0x3eaaaaab3eaaaaab
DATA table<>+240(SB)/8, $0x42652ee142652ee1
DATA table<>+248(SB)/8, $0x42652ee142652ee1
DATA table<>+256(SB)/8, $0x4234000042340000
DATA table<>+264(SB)/8, $0x4234000042340000
DATA table<>+272(SB)/8, $0x42b4000042b40000
DATA table<>+280(SB)/8, $0x42b4000042b40000
DATA table<>+288(SB)/8, $0x0000000000000000
DATA table<>+296(SB)/8, $0x0000000000000000
DATA table<>+304(SB)/8, $0x4334000043340000
DATA table<>+312(SB)/8, $0x4334000043340000
DATA table<>+320(SB)/8, $0x43b4000043b40000
DATA table<>+328(SB)/8, $0x43b4000043b40000
GLOBL table<>(SB), RODATA|NOPTR, $336
