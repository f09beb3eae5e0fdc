// Code generated from gen/kernels/speckle.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·placeGrainNEON(SB), 0, $16-40
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R6
	MOVD ground+8(FP), R4
	MOVD t+16(FP), R7
	MOVD s+24(FP), R5
	FMOVS u+32(FP), F13
	VDUP V13.S[0], V13.S4
	FMOVS v+36(FP), F12
	VDUP V12.S[0], V12.S4
	MOVD 8(R4), R8
	MOVD 0(R4), R13
	MOVD 24(R4), R12
	MOVD 48(R4), R11
	MOVD 72(R4), R10
	MOVD 0(R6), R9
	MOVD 24(R6), R6
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
	FMOVS 0(R5), F11
	VDUP V11.S[0], V11.S4
	FMOVS 4(R5), F10
	VDUP V10.S[0], V10.S4
	FMOVS 8(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4e23d469 // fadd [F9 F3 F3]
	FMOVS 8(R7), F8
	VDUP V8.S[0], V8.S4
	FMOVS 12(R7), F7
	VDUP V7.S[0], V7.S4
label1:
	ADD R4<<2, R13, R0
	FMOVQ 0(R0), F5
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F3
	WORD $0x4eabd463 // fsub [F3 F3 F11]
	WORD $0x6e2adc66 // fmul [F6 F3 F10]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4ea6d523 // fsub [F3 F9 F6]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	FMOVQ 64(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x6ea1f864 // fsqrt [F4 F3]
	FMOVQ 80(R3), F1
	WORD $0x4e211ca3 // and [F3 F5 F1]
	WORD $0x4ea3d483 // fsub [F3 F4 F3]
	FMOVQ 96(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 80(R3), F1
	WORD $0x4e211cc3 // and [F3 F6 F1]
	FMOVQ 112(R3), F1
	WORD $0x6ea3e424 // fcmgt [F4 F1 F3]
	FMOVQ 128(R3), F2
	WORD $0x6ea2e4a0 // fcmgt [F0 F5 F2]
	WORD $0x6e621ca0 // bsl [F0 F5 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e231c85 // and [F5 F4 F3]
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x4ead8464 // add [F4 F3 F13]
	WORD $0x6e28dca3 // fmul [F3 F5 F8]
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	WORD $0x4ea38486 // add [F6 F4 F3]
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x4eac8464 // add [F4 F3 F12]
	WORD $0x6e27dca3 // fmul [F3 F5 F7]
	WORD $0x4ea1b863 // fcvtzs [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	ADD R4<<2, R9, R0
	FMOVQ F6, 0(R0)
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R8, R4
	BLT label1
label2:
	RET

TEXT ·broadGrainNEON(SB), 0, $16-96
	MOVD $table<>(SB), R3
	MOVD at+48(FP), R5
	MOVD t+80(FP), R6
	FMOVS step+88(FP), F24
	VDUP V24.S[0], V24.S4
	FMOVS last+92(FP), F23
	VDUP V23.S[0], V23.S4
	MOVD strength_len+8(FP), R7
	MOVD 0(R5), R11
	MOVD 16(R5), R4
	MOVD $1, R1
	SUB R1, R4, R4
	VDUP R4, V22.S4
	MOVD 24(R5), R10
	MOVD 40(R5), R4
	MOVD $1, R1
	SUB R1, R4, R4
	VDUP R4, V21.S4
	MOVD backscatter_base+56(FP), R9
	MOVD backscatter_cap+72(FP), R4
	MOVD $1, R1
	SUB R1, R4, R4
	VDUP R4, V20.S4
	MOVD strength_base+0(FP), R8
	MOVD gain_base+24(FP), R5
	FMOVQ (R3), F15
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
	FMOVS 4(R6), F17
	VDUP V17.S[0], V17.S4
	FMOVQ 144(R3), F0
	FMOVQ 160(R3), F1
	WORD $0x6e211c0e // eor [F14 F0 F1]
	FMOVS 0(R6), F19
	VDUP V19.S[0], V19.S4
	FMOVQ 176(R3), F1
	WORD $0x4ea18630 // add [F16 F17 F1]
	FMOVQ 176(R3), F1
	WORD $0x4ea18612 // add [F18 F16 F1]
label1:
	WORD $0x4eb89de3 // mul [F3 F15 F24]
	WORD $0x6eb76c64 // umin [F4 F3 F23]
	WORD $0x6eb66c83 // umin [F3 F4 F22]
	ADD $0, R11, R0
	VMOV V3.S[0], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[0]
	VMOV V3.S[1], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[1]
	VMOV V3.S[2], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[2]
	VMOV V3.S[3], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[3]
	VMOV V0.B16, V13.B16
	WORD $0x6eb56c83 // umin [F3 F4 F21]
	ADD $0, R10, R0
	VMOV V3.S[0], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[0]
	VMOV V3.S[1], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[1]
	VMOV V3.S[2], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[2]
	VMOV V3.S[3], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[3]
	VMOV V0.B16, V11.B16
	WORD $0x6eb46c83 // umin [F3 F4 F20]
	ADD $0, R9, R0
	VMOV V3.S[0], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[0]
	VMOV V3.S[1], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[1]
	VMOV V3.S[2], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[2]
	VMOV V3.S[3], R1
	MOVWU (R0)(R1<<2), R1
	VMOV R1, V0.S[3]
	VMOV V0.B16, V3.B16
	FMOVQ 192(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	WORD $0x6ea1f86c // fsqrt [F12 F3]
	WORD $0x6f2c05a3 // ushr [F3 F13]
	FMOVQ 208(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0563 // ushr [F3 F11]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb18466 // add [F6 F3 F17]
	FMOVQ 144(R3), F1
	WORD $0x6e211da3 // eor [F3 F13 F1]
	WORD $0x4ea335c3 // cmgt [F3 F14 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 208(R3), F1
	FMOVQ 240(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 144(R3), F1
	WORD $0x6e211d63 // eor [F3 F11 F1]
	WORD $0x4ea335c3 // cmgt [F3 F14 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 224(R3), F1
	FMOVQ 256(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e211da3 // and [F3 F13 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 288(R3), F1
	WORD $0x4e211d63 // and [F3 F11 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d947 // scvtf [F7 F10]
	WORD $0x4e21d908 // scvtf [F8 F8]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 320(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 320(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 352(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 368(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	WORD $0x6e2cde63 // fmul [F3 F19 F12]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	ADD R4<<2, R8, R0
	FMOVQ F3, 0(R0)
	WORD $0x4ead85a3 // add [F3 F13 F13]
	WORD $0x4eab8463 // add [F3 F3 F11]
	FMOVQ 384(R3), F1
	WORD $0x4ea1846c // add [F12 F3 F1]
	WORD $0x4eab8563 // add [F3 F11 F11]
	WORD $0x6ead8463 // sub [F3 F3 F13]
	FMOVQ 400(R3), F1
	WORD $0x4ea1846b // add [F11 F3 F1]
	WORD $0x6f2c0583 // ushr [F3 F12]
	FMOVQ 208(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0563 // ushr [F3 F11]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb08466 // add [F6 F3 F16]
	FMOVQ 144(R3), F1
	WORD $0x6e211d83 // eor [F3 F12 F1]
	WORD $0x4ea335c3 // cmgt [F3 F14 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 208(R3), F1
	FMOVQ 240(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 144(R3), F1
	WORD $0x6e211d63 // eor [F3 F11 F1]
	WORD $0x4ea335c3 // cmgt [F3 F14 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 224(R3), F1
	FMOVQ 256(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c88 // mul [F8 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e211d83 // and [F3 F12 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 288(R3), F1
	WORD $0x4e211d63 // and [F3 F11 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d947 // scvtf [F7 F10]
	WORD $0x4e21d908 // scvtf [F8 F8]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 320(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 320(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 416(R3), F1
	WORD $0x6e21dc6d // fmul [F13 F3 F1]
	WORD $0x4eac8583 // add [F3 F12 F12]
	WORD $0x4eab8463 // add [F3 F3 F11]
	FMOVQ 384(R3), F1
	WORD $0x4ea18468 // add [F8 F3 F1]
	WORD $0x4eab8563 // add [F3 F11 F11]
	WORD $0x6eac8463 // sub [F3 F3 F12]
	FMOVQ 400(R3), F1
	WORD $0x4ea1846a // add [F10 F3 F1]
	WORD $0x6f2c0503 // ushr [F3 F8]
	FMOVQ 208(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0543 // ushr [F3 F10]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb28466 // add [F6 F3 F18]
	FMOVQ 144(R3), F1
	WORD $0x6e211d03 // eor [F3 F8 F1]
	WORD $0x4ea335c3 // cmgt [F3 F14 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 208(R3), F1
	FMOVQ 240(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 144(R3), F1
	WORD $0x6e211d43 // eor [F3 F10 F1]
	WORD $0x4ea335c3 // cmgt [F3 F14 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 224(R3), F1
	FMOVQ 256(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8c // mul [F12 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 288(R3), F1
	WORD $0x4e211d43 // and [F3 F10 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d987 // scvtf [F7 F12]
	WORD $0x4e21d968 // scvtf [F8 F11]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 320(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 320(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 432(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	FMOVQ 448(R3), F1
	WORD $0x4ea185ef // add [F15 F15 F1]
	CMP R7, R4
	BLT label1
label2:
	RET

TEXT ·fineGrainNEON(SB), 0, $16-16
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD t+8(FP), R11
	MOVD 80(R4), R9
	MOVD 0(R4), R7
	MOVD 24(R4), R6
	MOVD 96(R4), R8
	MOVD 72(R4), R5
	MOVD 120(R4), R10
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label2
	FMOVS 4(R11), F3
	VDUP V3.S[0], V3.S4
	FMOVQ 176(R3), F1
	WORD $0x4ea18463 // add [F3 F3 F1]
	FMOVQ 176(R3), F1
	WORD $0x4ea18463 // add [F3 F3 F1]
	FMOVQ 176(R3), F1
	WORD $0x4ea18470 // add [F16 F3 F1]
	FMOVQ 144(R3), F0
	FMOVQ 160(R3), F1
	WORD $0x6e211c0f // eor [F15 F0 F1]
label1:
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F5
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F4
	WORD $0x4ea584a3 // add [F3 F5 F5]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea18466 // add [F6 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea58463 // sub [F3 F3 F5]
	FMOVQ 400(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	WORD $0x4ea684c3 // add [F3 F6 F6]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea18465 // add [F5 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea68463 // sub [F3 F3 F6]
	FMOVQ 400(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	WORD $0x4ea584a3 // add [F3 F5 F5]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea18468 // add [F8 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea58463 // sub [F3 F3 F5]
	FMOVQ 400(R3), F1
	WORD $0x4ea18469 // add [F9 F3 F1]
	WORD $0x4ea88503 // add [F3 F8 F8]
	WORD $0x4ea98463 // add [F3 F3 F9]
	FMOVQ 384(R3), F1
	WORD $0x4ea1846e // add [F14 F3 F1]
	WORD $0x4ea98523 // add [F3 F9 F9]
	WORD $0x6ea88463 // sub [F3 F3 F8]
	FMOVQ 400(R3), F1
	WORD $0x4ea1846d // add [F13 F3 F1]
	WORD $0x6f2c0503 // ushr [F3 F8]
	FMOVQ 208(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0523 // ushr [F3 F9]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eb08466 // add [F6 F3 F16]
	FMOVQ 144(R3), F1
	WORD $0x6e211d03 // eor [F3 F8 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 208(R3), F1
	FMOVQ 240(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 144(R3), F1
	WORD $0x6e211d23 // eor [F3 F9 F1]
	WORD $0x4ea335e3 // cmgt [F3 F15 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 224(R3), F1
	FMOVQ 256(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8c // mul [F12 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c8a // mul [F10 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 288(R3), F1
	WORD $0x4e211d23 // and [F3 F9 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d987 // scvtf [F7 F12]
	WORD $0x4e21d968 // scvtf [F8 F11]
	WORD $0x4e21d949 // scvtf [F9 F10]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 320(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 320(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	ADD R4<<2, R7, R0
	FMOVQ F14, 0(R0)
	ADD R4<<2, R6, R0
	FMOVQ F13, 0(R0)
	ADD R4<<2, R8, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R9, R4
	BLT label1
label2:
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label4
	FMOVS 4(R11), F15
	VDUP V15.S[0], V15.S4
	FMOVQ 144(R3), F0
	FMOVQ 160(R3), F1
	WORD $0x6e211c0e // eor [F14 F0 F1]
label3:
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F13
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F8
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F10
	WORD $0x6f2c0503 // ushr [F3 F8]
	FMOVQ 208(R3), F1
	WORD $0x4ea19c64 // mul [F4 F3 F1]
	WORD $0x6f2c0543 // ushr [F3 F10]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x4eaf8466 // add [F6 F3 F15]
	FMOVQ 144(R3), F1
	WORD $0x6e211d03 // eor [F3 F8 F1]
	WORD $0x4ea335c3 // cmgt [F3 F14 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 208(R3), F1
	FMOVQ 240(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V5.B16
	FMOVQ 144(R3), F1
	WORD $0x6e211d43 // eor [F3 F10 F1]
	WORD $0x4ea335c3 // cmgt [F3 F14 F3]
	VMOV V3.B16, V0.B16
	FMOVQ 224(R3), F1
	FMOVQ 256(R3), F2
	WORD $0x6e621c20 // bsl [F0 F1 F2]
	VMOV V0.B16, V7.B16
	WORD $0x6f3104c3 // ushr [F3 F6]
	WORD $0x6e231cc4 // eor [F4 F6 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea11cc3 // orr [F3 F6 F1]
	WORD $0x4ea39c8c // mul [F12 F4 F3]
	WORD $0x4ea584c5 // add [F5 F6 F5]
	WORD $0x6f3104a3 // ushr [F3 F5]
	WORD $0x6e231ca4 // eor [F4 F5 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea11ca3 // orr [F3 F5 F1]
	WORD $0x4ea39c8b // mul [F11 F4 F3]
	WORD $0x4ea784c3 // add [F3 F6 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c89 // mul [F9 F4 F3]
	WORD $0x4ea784a3 // add [F3 F5 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e211d03 // and [F3 F8 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 288(R3), F1
	WORD $0x4e211d43 // and [F3 F10 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4e21d987 // scvtf [F7 F12]
	WORD $0x4e21d968 // scvtf [F8 F11]
	WORD $0x4e21d929 // scvtf [F9 F9]
	WORD $0x4e21d8aa // scvtf [F10 F5]
	WORD $0x6e24dc85 // fmul [F5 F4 F4]
	WORD $0x4e24d483 // fadd [F3 F4 F4]
	FMOVQ 320(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	WORD $0x4ea7d503 // fsub [F3 F8 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e7 // fadd [F7 F7 F3]
	WORD $0x4ea9d543 // fsub [F3 F10 F9]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d525 // fadd [F5 F9 F3]
	WORD $0x6e26dcc4 // fmul [F4 F6 F6]
	WORD $0x4e26d4c3 // fadd [F3 F6 F6]
	FMOVQ 320(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	WORD $0x4ea7d4a3 // fsub [F3 F5 F7]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4e3 // fadd [F3 F7 F3]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	FMOVQ 464(R3), F1
	WORD $0x6e21dda4 // fmul [F4 F13 F1]
	FMOVQ 480(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	ADD R4<<2, R8, R0
	FMOVQ F3, 0(R0)
	FMOVQ 496(R3), F1
	WORD $0x6e21dda4 // fmul [F4 F13 F1]
	FMOVQ 512(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4ea3d484 // fsub [F4 F4 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R9, R4
	BLT label3
label4:
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label6
	FMOVS 4(R11), F3
	VDUP V3.S[0], V3.S4
	FMOVQ 528(R3), F1
	WORD $0x6e211c63 // eor [F3 F3 F1]
	FMOVQ 176(R3), F1
	WORD $0x4ea18467 // add [F7 F3 F1]
label5:
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F5
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F4
	WORD $0x4ea584a3 // add [F3 F5 F5]
	WORD $0x4ea48463 // add [F3 F3 F4]
	FMOVQ 384(R3), F1
	WORD $0x4ea18466 // add [F6 F3 F1]
	WORD $0x4ea48483 // add [F3 F4 F4]
	WORD $0x6ea58463 // sub [F3 F3 F5]
	FMOVQ 400(R3), F1
	WORD $0x4ea18464 // add [F4 F3 F1]
	WORD $0x6f2c04c3 // ushr [F3 F6]
	FMOVQ 208(R3), F1
	WORD $0x4ea19c65 // mul [F5 F3 F1]
	WORD $0x6f2c0483 // ushr [F3 F4]
	FMOVQ 224(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x4ea384a3 // add [F3 F5 F3]
	WORD $0x4ea78463 // add [F3 F3 F7]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c64 // eor [F4 F3 F4]
	FMOVQ 272(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4ea39c85 // mul [F5 F4 F3]
	WORD $0x4e21d8a4 // scvtf [F4 F5]
	FMOVQ 544(R3), F1
	WORD $0x4ea19ca3 // mul [F3 F5 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	FMOVQ 560(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	FMOVQ 576(R3), F1
	WORD $0x4ea19ca3 // mul [F3 F5 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 592(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 608(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	FMOVQ 368(R3), F0
	WORD $0x6e23fc03 // fdiv [F3 F0 F3]
	ADD R4<<2, R10, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R9, R4
	BLT label5
label6:
	RET

TEXT ·addGrainNEON(SB), 0, $16-56
	MOVD $table<>(SB), R3
	MOVD grain+24(FP), R4
	MOVD power_len+8(FP), R7
	MOVD 48(R4), R11
	MOVD rakings_base+32(FP), R10
	MOVD 72(R4), R9
	MOVD 96(R4), R6
	MOVD power_base+0(FP), R5
	MOVD 120(R4), R8
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
label1:
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F6
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F5
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R6, R0
	FMOVQ 4(R0), F3
	WORD $0x4ea4d463 // fsub [F3 F3 F4]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d467 // fadd [F7 F3 F4]
	FMOVQ 624(R3), F1
	WORD $0x6e21dcc4 // fmul [F4 F6 F1]
	FMOVQ 640(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x6e25dc63 // fmul [F3 F3 F5]
	FMOVQ 656(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	FMOVQ 672(R3), F1
	WORD $0x6e21dcc3 // fmul [F3 F6 F1]
	WORD $0x6e26dc69 // fmul [F9 F3 F6]
	WORD $0x4ea4d4e3 // fsub [F3 F7 F4]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	FMOVQ 688(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 704(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 720(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 368(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 736(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 752(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 768(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 784(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 800(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38484 // add [F4 F4 F3]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	WORD $0x4e23d484 // fadd [F4 F4 F3]
	FMOVQ 816(R3), F1
	WORD $0x6e21dd23 // fmul [F3 F9 F1]
	FMOVQ 368(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc84 // fdiv [F4 F4 F3]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R7, R4
	BLT label1
label2:
	RET

TEXT ·addNoiseNEON(SB), 0, $16-72
	MOVD $table<>(SB), R3
	MOVD power_len+8(FP), R7
	MOVD power_base+0(FP), R5
	MOVD gain_base+24(FP), R8
	MOVD noise_base+48(FP), R6
	MOVD $0, R0
	MOVD R0, R4
	CMP R7, R4
	BGE label2
label1:
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc64 // fmul [F4 F3 F4]
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R7, R4
	BLT label1
label2:
	RET

TEXT ·randomEchoesNEON(SB), 0, $16-48
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R6
	MOVD draws+32(FP), R4
	MOVD signs+40(FP), R5
	MOVD power_len+16(FP), R9
	MOVD power_base+8(FP), R13
	MOVD 0(R4), R12
	MOVD 0(R5), R11
	MOVD 24(R4), R10
	MOVD 24(R5), R8
	MOVD 0(R6), R7
	MOVD 24(R6), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R9, R4
	BGE label2
label1:
	ADD R4<<2, R13, R0
	FMOVQ 0(R0), F3
	WORD $0x6ea1f866 // fsqrt [F6 F3]
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F3
	FMOVQ 144(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	ADD R4<<2, R12, R0
	FMOVQ 0(R0), F3
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6e23dcc5 // fmul [F5 F6 F3]
	ADD R4<<2, R8, R0
	FMOVQ 0(R0), F3
	FMOVQ 144(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	ADD R4<<2, R7, R0
	FMOVQ F5, 0(R0)
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R9, R4
	BLT label1
label2:
	RET

TEXT ·convolveNEON(SB), 0, $48-32
	MOVD $table<>(SB), R3
	MOVD dst+0(FP), R4
	MOVD src+8(FP), R5
	MOVD r+16(FP), R0
	MOVD R0, 16(RSP)
	MOVD step+24(FP), R0
	MOVD R0, 32(RSP)
	MOVD 8(R4), R19
	MOVD 16(RSP), R0
	MOVD 0(R0), R15
	MOVD 0(R5), R11
	MOVD 0(R4), R14
	MOVD 24(R5), R10
	MOVD 24(R4), R13
	MOVD 16(RSP), R0
	MOVD 24(R0), R4
	MOVD 32(RSP), R1
	MUL R1, R4, R20
	MOVD 32(RSP), R1
	MOVD $2, R0
	MUL R1, R0, R4
	SUB R4, R20, R25
	MOVD 32(RSP), R1
	SUB R1, R20, R24
	MOVD 32(RSP), R1
	ADD R1, R20, R23
	ADD R4, R20, R22
	MOVD 16(RSP), R0
	MOVD 32(R0), R12
	MOVD $2, R0
	MUL R12, R0, R21
	MOVD $0, R0
	MOVD R0, R5
	CMP R19, R5
	BGE label2
label1:
	ADD R5<<2, R15, R0
	FMOVQ 0(R0), F6
	ADD R12, R5, R4
	ADD R4<<2, R15, R0
	FMOVQ 0(R0), F7
	ADD R21, R5, R4
	ADD R4<<2, R15, R0
	FMOVQ 0(R0), F8
	ADD R20, R5, R8
	ADD R8<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dcc5 // fmul [F5 F6 F3]
	ADD R24, R5, R9
	ADD R23, R5, R6
	ADD R6<<2, R11, R0
	FMOVQ 0(R0), F4
	ADD R9<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	WORD $0x4e23d4a5 // fadd [F5 F5 F3]
	ADD R25, R5, R7
	ADD R22, R5, R4
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F4
	ADD R7<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	WORD $0x6e23dd03 // fmul [F3 F8 F3]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	ADD R5<<2, R14, R0
	FMOVQ F3, 0(R0)
	ADD R8<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dcc5 // fmul [F5 F6 F3]
	ADD R6<<2, R10, R0
	FMOVQ 0(R0), F4
	ADD R9<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	WORD $0x4e23d4a5 // fadd [F5 F5 F3]
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F4
	ADD R7<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	WORD $0x6e23dd03 // fmul [F3 F8 F3]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	ADD R5<<2, R13, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	CMP R19, R5
	BLT label1
label2:
	MOVD 16(RSP), R0
	MOVD 24(R0), R4
	MOVD $-2, R1
	ADD R1, R4, R21
	MOVD $0, R0
	MOVD R0, R12
	CMP R21, R12
	BGE label4
	MOVD 16(RSP), R0
	MOVD 32(R0), R22
label3:
	MOVD $3, R1
	ADD R1, R12, R4
	MOVD R4, R5
	MOVD 32(RSP), R1
	MUL R1, R5, R4
	SUB R4, R20, R9
	ADD R4, R20, R8
	MUL R22, R5, R7
	MOVD $0, R0
	MOVD R0, R5
	CMP R19, R5
	BGE label6
label5:
	ADD R7, R5, R4
	ADD R4<<2, R15, R0
	FMOVQ 0(R0), F5
	ADD R9, R5, R6
	ADD R8, R5, R4
	ADD R4<<2, R11, R0
	FMOVQ 0(R0), F4
	ADD R6<<2, R11, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	ADD R5<<2, R14, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	ADD R5<<2, R14, R0
	FMOVQ F3, 0(R0)
	ADD R4<<2, R10, R0
	FMOVQ 0(R0), F4
	ADD R6<<2, R10, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	WORD $0x6e23dca4 // fmul [F4 F5 F3]
	ADD R5<<2, R13, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	ADD R5<<2, R13, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	CMP R19, R5
	BLT label5
label6:
	MOVD $1, R1
	ADD R1, R12, R12
	CMP R21, R12
	BLT label3
label4:
	RET

TEXT ·addPowerNEON(SB), 0, $16-36
	MOVD $table<>(SB), R3
	MOVD s+24(FP), R4
	FMOVS weight+32(FP), F6
	VDUP V6.S[0], V6.S4
	MOVD sum_len+8(FP), R8
	MOVD sum_base+0(FP), R7
	MOVD 0(R4), R6
	MOVD 24(R4), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
label1:
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc65 // fmul [F5 F3 F4]
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F4
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23dcc4 // fmul [F4 F6 F3]
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x4e24d463 // fadd [F3 F3 F4]
	ADD R4<<2, R7, R0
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
DATA table<>+64(SB)/8, $0x0000000000000000
DATA table<>+72(SB)/8, $0x0000000000000000
DATA table<>+80(SB)/8, $0x7fffffff7fffffff
DATA table<>+88(SB)/8, $0x7fffffff7fffffff
DATA table<>+96(SB)/8, $0x4680000046800000
DATA table<>+104(SB)/8, $0x4680000046800000
DATA table<>+112(SB)/8, $0x7149f2ca7149f2ca
DATA table<>+120(SB)/8, $0x7149f2ca7149f2ca
DATA table<>+128(SB)/8, $0xc6800000c6800000
DATA table<>+136(SB)/8, $0xc6800000c6800000
DATA table<>+144(SB)/8, $0x8000000080000000
DATA table<>+152(SB)/8, $0x8000000080000000
DATA table<>+160(SB)/8, $0xfff00000fff00000
DATA table<>+168(SB)/8, $0xfff00000fff00000
DATA table<>+176(SB)/8, $0x9e3779b99e3779b9
DATA table<>+184(SB)/8, $0x9e3779b99e3779b9
DATA table<>+192(SB)/8, $0x417d999a417d999a
DATA table<>+200(SB)/8, $0x417d999a417d999a
DATA table<>+208(SB)/8, $0x9e3779b19e3779b1
DATA table<>+216(SB)/8, $0x9e3779b19e3779b1
DATA table<>+224(SB)/8, $0x85ebca7785ebca77
DATA table<>+232(SB)/8, $0x85ebca7785ebca77
DATA table<>+240(SB)/8, $0x269c69b1269c69b1
DATA table<>+248(SB)/8, $0x269c69b1269c69b1
DATA table<>+256(SB)/8, $0xc9445a77c9445a77
DATA table<>+264(SB)/8, $0xc9445a77c9445a77
DATA table<>+272(SB)/8, $0x0000000100000001
DATA table<>+280(SB)/8, $0x0000000100000001
DATA table<>+288(SB)/8, $0x000fffff000fffff
DATA table<>+296(SB)/8, $0x000fffff000fffff
DATA table<>+304(SB)/8, $0x3580000035800000
DATA table<>+312(SB)/8, $0x3580000035800000
DATA table<>+320(SB)/8, $0x4040000040400000
DATA table<>+328(SB)/8, $0x4040000040400000
DATA table<>+336(SB)/8, $0x3095390c3095390c
DATA table<>+344(SB)/8, $0x3095390c3095390c
DATA table<>+352(SB)/8, $0x3e0f5c293e0f5c29
DATA table<>+360(SB)/8, $0x3e0f5c293e0f5c29
DATA table<>+368(SB)/8, $0x3f8000003f800000
DATA table<>+376(SB)/8, $0x3f8000003f800000
DATA table<>+384(SB)/8, $0x3c6ef3723c6ef372
DATA table<>+392(SB)/8, $0x3c6ef3723c6ef372
DATA table<>+400(SB)/8, $0x1b8735931b873593
DATA table<>+408(SB)/8, $0x1b8735931b873593
DATA table<>+416(SB)/8, $0x3e3e7e1e3e3e7e1e
DATA table<>+424(SB)/8, $0x3e3e7e1e3e3e7e1e
DATA table<>+432(SB)/8, $0x3e81434b3e81434b
DATA table<>+440(SB)/8, $0x3e81434b3e81434b
DATA table<>+448(SB)/8, $0x0000000400000004
DATA table<>+456(SB)/8, $0x0000000400000004
DATA table<>+464(SB)/8, $0x3fb2963c3fb2963c
DATA table<>+472(SB)/8, $0x3fb2963c3fb2963c
DATA table<>+480(SB)/8, $0x3f5d1b873f5d1b87
DATA table<>+488(SB)/8, $0x3f5d1b873f5d1b87
DATA table<>+496(SB)/8, $0x3e9092003e909200
DATA table<>+504(SB)/8, $0x3e9092003e909200
DATA table<>+512(SB)/8, $0x3e2a152d3e2a152d
DATA table<>+520(SB)/8, $0x3e2a152d3e2a152d
DATA table<>+528(SB)/8, $0xffffffffffffffff
DATA table<>+536(SB)/8, $0xffffffffffffffff
DATA table<>+544(SB)/8, $0x7feb352d7feb352d
DATA table<>+552(SB)/8, $0x7feb352d7feb352d
DATA table<>+560(SB)/8, $0x2f8766712f876671
DATA table<>+568(SB)/8, $0x2f8766712f876671
DATA table<>+576(SB)/8, $0x846ca68b846ca68b
DATA table<>+584(SB)/8, $0x846ca68b846ca68b
DATA table<>+592(SB)/8, $0x3380000033800000
DATA table<>+600(SB)/8, $0x3380000033800000
DATA table<>+608(SB)/8, $0x38d1b71738d1b717
DATA table<>+616(SB)/8, $0x38d1b71738d1b717
DATA table<>+624(SB)/8, $0x3eb172183eb17218
DATA table<>+632(SB)/8, $0x3eb172183eb17218
DATA table<>+640(SB)/8, $0x3ef0a3d73ef0a3d7
DATA table<>+648(SB)/8, $0x3ef0a3d73ef0a3d7
DATA table<>+656(SB)/8, $0x3ec28f5c3ec28f5c
DATA table<>+664(SB)/8, $0x3ec28f5c3ec28f5c
DATA table<>+672(SB)/8, $0x3c03126f3c03126f
DATA table<>+680(SB)/8, $0x3c03126f3c03126f
DATA table<>+688(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+696(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+704(SB)/8, $0x42fe000042fe0000
DATA table<>+712(SB)/8, $0x42fe000042fe0000
DATA table<>+720(SB)/8, $0x3f3172183f317218
DATA table<>+728(SB)/8, $0x3f3172183f317218
DATA table<>+736(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+744(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+752(SB)/8, $0x3f0000003f000000
DATA table<>+760(SB)/8, $0x3f0000003f000000
DATA table<>+768(SB)/8, $0x3c0888893c088889
DATA table<>+776(SB)/8, $0x3c0888893c088889
DATA table<>+784(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+792(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+800(SB)/8, $0x3ab60b613ab60b61
DATA table<>+808(SB)/8, $0x3ab60b613ab60b61
DATA table<>+816(SB)/8, $0x4113333341133333
DATA table<>+824(SB)/8, $0x4113333341133333
GLOBL table<>(SB), RODATA|NOPTR, $832
