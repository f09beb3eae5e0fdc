// Code generated from gen/kernels/site.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·randomSitesNEON(SB), 0, $16-104
	MOVD $table<>(SB), R3
	FMOVS keyLow+96(FP), F13
	VDUP V13.S[0], V13.S4
	FMOVS keyHigh+100(FP), F12
	VDUP V12.S[0], V12.S4
	MOVD seed_len+8(FP), R5
	MOVD seed_base+0(FP), R9
	MOVD u_base+24(FP), R8
	MOVD v_base+48(FP), R7
	MOVD size_base+72(FP), R6
	FMOVQ (R3), F8
	MOVD $0, R0
	MOVD R0, R4
	CMP R5, R4
	BGE label2
	FMOVQ 64(R3), F0
	FMOVQ 80(R3), F1
	WORD $0x4ea19c0b // mul [F11 F0 F1]
	FMOVQ 64(R3), F0
	FMOVQ 96(R3), F1
	WORD $0x4ea19c0a // mul [F10 F0 F1]
	FMOVQ 64(R3), F0
	FMOVQ 112(R3), F1
	WORD $0x4ea19c09 // mul [F9 F0 F1]
label1:
	WORD $0x4ea885a3 // add [F3 F13 F8]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6e2c1c63 // eor [F3 F3 F12]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c65 // eor [F5 F3 F4]
	ADD R4<<2, R9, R0
	FMOVQ F5, 0(R0)
	WORD $0x4eab84a3 // add [F3 F5 F11]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 96(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc67 // fmul [F7 F3 F1]
	WORD $0x4eaa84a3 // add [F3 F5 F10]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 96(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc66 // fmul [F6 F3 F1]
	WORD $0x4ea984a3 // add [F3 F5 F9]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 96(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	ADD R4<<2, R8, R0
	FMOVQ F7, 0(R0)
	ADD R4<<2, R7, R0
	FMOVQ F6, 0(R0)
	ADD R4<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	FMOVQ 176(R3), F1
	WORD $0x4ea18508 // add [F8 F8 F1]
	CMP R5, R4
	BLT label1
label2:
	RET

TEXT ·warpNormalNEON(SB), 0, $16-32
	MOVD $table<>(SB), R3
	FMOVS from+24(FP), F9
	VDUP V9.S[0], V9.S4
	FMOVS to+28(FP), F3
	VDUP V3.S[0], V3.S4
	MOVD u_len+8(FP), R6
	MOVD u_base+0(FP), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
	WORD $0x4ea9d46a // fsub [F10 F3 F9]
label1:
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dd43 // fmul [F3 F10 F3]
	WORD $0x4e23d528 // fadd [F8 F9 F3]
	FMOVQ 192(R3), F1
	WORD $0x6e21dd04 // fmul [F4 F8 F1]
	FMOVQ 208(R3), F0
	WORD $0x4ea8d403 // fsub [F3 F0 F8]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	FMOVQ 224(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 272(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	FMOVQ 320(R3), F1
	WORD $0x4ea1d4a4 // fsub [F4 F5 F1]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 352(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 368(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 400(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 416(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e21d466 // fadd [F6 F3 F1]
	FMOVQ 480(R3), F0
	WORD $0x6e20e4a7 // fcmge [F7 F5 F0]
	WORD $0x6ea1f8a3 // fsqrt [F3 F5]
	FMOVQ 496(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 512(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 528(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 544(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 560(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 576(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 592(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 608(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 624(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 640(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	VMOV V7.B16, V0.B16
	WORD $0x6e661c60 // bsl [F0 F3 F6]
	VMOV V0.B16, V6.B16
	FMOVQ 656(R3), F1
	WORD $0x6e21dcc4 // fmul [F4 F6 F1]
	FMOVQ 672(R3), F1
	WORD $0x6e21dd03 // fmul [F3 F8 F1]
	FMOVQ 208(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·warpExponentialNEON(SB), 0, $16-28
	MOVD $table<>(SB), R3
	FMOVS mass+24(FP), F10
	VDUP V10.S[0], V10.S4
	MOVD u_len+8(FP), R6
	MOVD u_base+0(FP), R5
	MOVD $0, R0
	MOVD R0, R4
	CMP R6, R4
	BGE label2
label1:
	ADD R4<<2, R5, R0
	FMOVQ 0(R0), F3
	WORD $0x6e2adc68 // fmul [F8 F3 F10]
	FMOVQ 208(R3), F0
	WORD $0x4ea8d407 // fsub [F7 F0 F8]
	FMOVQ 208(R3), F1
	WORD $0x6ea7e429 // fcmgt [F9 F1 F7]
	FMOVQ 224(R3), F1
	WORD $0x6ea184e3 // sub [F3 F7 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea384e3 // sub [F3 F7 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 272(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 208(R3), F0
	WORD $0x4ea7d403 // fsub [F3 F0 F7]
	WORD $0x6e23fd03 // fdiv [F3 F8 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	VMOV V9.B16, V0.B16
	WORD $0x6e681c60 // bsl [F0 F3 F8]
	VMOV V0.B16, V3.B16
	ADD R4<<2, R5, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R6, R4
	BLT label1
label2:
	RET

TEXT ·randomLengthsNEON(SB), 0, $16-56
	MOVD $table<>(SB), R3
	MOVD law+48(FP), R4
	MOVD size_len+8(FP), R7
	MOVD size_base+0(FP), R6
	MOVD along_base+24(FP), R8
	MOVD $0, R0
	MOVD R0, R5
	CMP R7, R5
	BGE label2
	FMOVS 20(R4), F14
	VDUP V14.S[0], V14.S4
	FMOVS 24(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eaed475 // fsub [F21 F3 F14]
	FMOVS 28(R4), F9
	VDUP V9.S[0], V9.S4
	FMOVQ 80(R3), F0
	WORD $0x6ea0e534 // fcmgt [F20 F9 F0]
	FMOVS 32(R4), F13
	VDUP V13.S[0], V13.S4
	FMOVS 36(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eadd473 // fsub [F19 F3 F13]
	FMOVQ 672(R3), F1
	WORD $0x6e21fd32 // fdiv [F18 F9 F1]
	FMOVQ 672(R3), F1
	WORD $0x6e21dd2c // fmul [F12 F9 F1]
	FMOVS 0(R4), F11
	VDUP V11.S[0], V11.S4
	FMOVS 8(R4), F17
	VDUP V17.S[0], V17.S4
	FMOVS 12(R4), F16
	VDUP V16.S[0], V16.S4
	FMOVS 4(R4), F15
	VDUP V15.S[0], V15.S4
	FMOVS 16(R4), F10
	VDUP V10.S[0], V10.S4
label1:
	ADD R5<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23dea3 // fmul [F3 F21 F3]
	WORD $0x4e23d5c7 // fadd [F7 F14 F3]
	ADD R5<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de63 // fmul [F3 F19 F3]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	WORD $0x4e23d4e4 // fadd [F4 F7 F3]
	WORD $0x4ea4d523 // fsub [F3 F9 F4]
	FMOVQ 80(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V8.B16
	FMOVQ 208(R3), F1
	WORD $0x4ea1d483 // fsub [F3 F4 F1]
	FMOVQ 80(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4eb2d485 // fsub [F5 F4 F18]
	WORD $0x6e23dc63 // fmul [F3 F3 F3]
	WORD $0x6e2cfc63 // fdiv [F3 F3 F12]
	WORD $0x4ea3d4a6 // fsub [F6 F5 F3]
	FMOVQ 80(R3), F0
	WORD $0x6ea0e505 // fcmgt [F5 F8 F0]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	WORD $0x6e2cfc63 // fdiv [F3 F3 F12]
	VMOV V5.B16, V0.B16
	WORD $0x6e661c60 // bsl [F0 F3 F6]
	VMOV V0.B16, V3.B16
	VMOV V20.B16, V0.B16
	WORD $0x6e671c60 // bsl [F0 F3 F7]
	VMOV V0.B16, V7.B16
	VMOV V7.B16, V4.B16
	FMOVQ 208(R3), F0
	WORD $0x4ea4d403 // fsub [F3 F0 F4]
	WORD $0x6e23de23 // fmul [F3 F17 F3]
	WORD $0x4e24d464 // fadd [F4 F3 F4]
	FMOVQ 224(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 272(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23de03 // fmul [F3 F16 F3]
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
	FMOVQ 208(R3), F1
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
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x6e23dd63 // fmul [F3 F11 F3]
	WORD $0x6eabe460 // fcmgt [F0 F3 F11]
	WORD $0x6e6b1c60 // bsl [F0 F3 F11]
	VMOV V0.B16, V3.B16
	WORD $0x6ea3e5e0 // fcmgt [F0 F15 F3]
	WORD $0x6e6f1c60 // bsl [F0 F3 F15]
	VMOV V0.B16, V3.B16
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x6e2afc63 // fdiv [F3 F3 F10]
	ADD R5<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	CMP R7, R5
	BLT label1
label2:
	RET

TEXT ·tabledLengthsNEON(SB), 0, $16-80
	MOVD $table<>(SB), R3
	MOVD law+72(FP), R5
	MOVD size_len+8(FP), R8
	MOVD size_base+0(FP), R7
	MOVD along_base+24(FP), R9
	MOVD table_base+48(FP), R6
	MOVD table_cap+64(FP), R4
	MOVD $1, R1
	SUB R1, R4, R4
	VDUP R4, V12.S4
	MOVD $0, R0
	MOVD R0, R4
	CMP R8, R4
	BGE label2
	FMOVS 20(R5), F14
	VDUP V14.S[0], V14.S4
	FMOVS 24(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eaed474 // fsub [F20 F3 F14]
	FMOVS 28(R5), F9
	VDUP V9.S[0], V9.S4
	FMOVQ 80(R3), F0
	WORD $0x6ea0e533 // fcmgt [F19 F9 F0]
	FMOVS 32(R5), F13
	VDUP V13.S[0], V13.S4
	FMOVS 36(R5), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eadd472 // fsub [F18 F3 F13]
	FMOVQ 672(R3), F1
	WORD $0x6e21fd31 // fdiv [F17 F9 F1]
	FMOVQ 672(R3), F1
	WORD $0x6e21dd2b // fmul [F11 F9 F1]
	FMOVS 0(R5), F16
	VDUP V16.S[0], V16.S4
	FMOVS 4(R5), F15
	VDUP V15.S[0], V15.S4
	FMOVS 16(R5), F10
	VDUP V10.S[0], V10.S4
label1:
	ADD R4<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de83 // fmul [F3 F20 F3]
	WORD $0x4e23d5c7 // fadd [F7 F14 F3]
	ADD R4<<2, R9, R0
	FMOVQ 0(R0), F3
	WORD $0x6e23de43 // fmul [F3 F18 F3]
	WORD $0x4e23d5a3 // fadd [F3 F13 F3]
	WORD $0x6e23dd23 // fmul [F3 F9 F3]
	WORD $0x4e23d4e4 // fadd [F4 F7 F3]
	WORD $0x4ea4d523 // fsub [F3 F9 F4]
	FMOVQ 80(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V8.B16
	FMOVQ 208(R3), F1
	WORD $0x4ea1d483 // fsub [F3 F4 F1]
	FMOVQ 80(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4eb1d485 // fsub [F5 F4 F17]
	WORD $0x6e23dc63 // fmul [F3 F3 F3]
	WORD $0x6e2bfc63 // fdiv [F3 F3 F11]
	WORD $0x4ea3d4a6 // fsub [F6 F5 F3]
	FMOVQ 80(R3), F0
	WORD $0x6ea0e505 // fcmgt [F5 F8 F0]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	WORD $0x6e2bfc63 // fdiv [F3 F3 F11]
	VMOV V5.B16, V0.B16
	WORD $0x6e661c60 // bsl [F0 F3 F6]
	VMOV V0.B16, V3.B16
	VMOV V19.B16, V0.B16
	WORD $0x6e671c60 // bsl [F0 F3 F7]
	VMOV V0.B16, V7.B16
	VMOV V7.B16, V3.B16
	FMOVQ 80(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 816(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 208(R3), F0
	WORD $0x4ea3d404 // fsub [F4 F0 F3]
	WORD $0x6e24fc64 // fdiv [F4 F3 F4]
	FMOVQ 224(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 272(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	FMOVQ 832(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	FMOVQ 848(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 80(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 864(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V7.B16
	WORD $0x4e2198e5 // frintm [F5 F7]
	WORD $0x4ea1b8a4 // fcvtzs [F4 F5]
	WORD $0x6eac6c83 // umin [F3 F4 F12]
	ADD $0, R6, R0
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
	VMOV V0.B16, V6.B16
	FMOVQ 96(R3), F1
	WORD $0x4ea18483 // add [F3 F4 F1]
	WORD $0x6eac6c63 // umin [F3 F3 F12]
	ADD $0, R6, R0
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
	WORD $0x4ea5d4e4 // fsub [F4 F7 F5]
	WORD $0x4ea6d463 // fsub [F3 F3 F6]
	WORD $0x6e24dc63 // fmul [F3 F3 F4]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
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
	FMOVQ 208(R3), F1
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
	WORD $0x4ea38483 // add [F3 F4 F3]
	WORD $0x6eb0e460 // fcmgt [F0 F3 F16]
	WORD $0x6e701c60 // bsl [F0 F3 F16]
	VMOV V0.B16, V3.B16
	WORD $0x6ea3e5e0 // fcmgt [F0 F15 F3]
	WORD $0x6e6f1c60 // bsl [F0 F3 F15]
	VMOV V0.B16, V3.B16
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x6e2afc63 // fdiv [F3 F3 F10]
	ADD R4<<2, R7, R0
	FMOVQ F3, 0(R0)
	ADD $4, R4, R4
	CMP R8, R4
	BLT label1
label2:
	RET

TEXT ·randomPosturesNEON(SB), 0, $16-80
	MOVD $table<>(SB), R3
	MOVD p+72(FP), R4
	MOVD seed_len+56(FP), R9
	MOVD seed_base+48(FP), R8
	MOVD heading_base+0(FP), R7
	MOVD burial_base+24(FP), R6
	MOVD $0, R0
	MOVD R0, R5
	CMP R9, R5
	BGE label2
	FMOVQ 64(R3), F0
	FMOVQ 880(R3), F1
	WORD $0x4ea19c14 // mul [F20 F0 F1]
	FMOVS 0(R4), F19
	VDUP V19.S[0], V19.S4
	FMOVS 8(R4), F18
	VDUP V18.S[0], V18.S4
	FMOVS 4(R4), F15
	VDUP V15.S[0], V15.S4
	FMOVQ 80(R3), F0
	WORD $0x6ea0e5ed // fcmgt [F13 F15 F0]
	FMOVS 20(R4), F10
	VDUP V10.S[0], V10.S4
	FMOVQ 896(R3), F1
	WORD $0x6e21dd4c // fmul [F12 F10 F1]
	FMOVQ 64(R3), F0
	FMOVQ 912(R3), F1
	WORD $0x4ea19c11 // mul [F17 F0 F1]
	FMOVS 12(R4), F14
	VDUP V14.S[0], V14.S4
	FMOVS 16(R4), F3
	VDUP V3.S[0], V3.S4
	WORD $0x4eaed470 // fsub [F16 F3 F14]
	FMOVS 24(R4), F11
	VDUP V11.S[0], V11.S4
label1:
	ADD R5<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb48463 // add [F3 F3 F20]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 96(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc68 // fmul [F8 F3 F1]
	WORD $0x6e32dd03 // fmul [F3 F8 F18]
	WORD $0x4e23d669 // fadd [F9 F19 F3]
	WORD $0x4eb1b9a0 // addv [F0 F13]
	VMOV V0.S[0], R0
	CBZW R0, label3
	FMOVQ 192(R3), F1
	WORD $0x6e21dd04 // fmul [F4 F8 F1]
	FMOVQ 208(R3), F0
	WORD $0x4ea8d403 // fsub [F3 F0 F8]
	WORD $0x6e23dc84 // fmul [F4 F4 F3]
	FMOVQ 224(R3), F1
	WORD $0x6ea18483 // sub [F3 F4 F1]
	WORD $0x4f290466 // sshr [F6 F3]
	WORD $0x4f3754c3 // shl [F3 F6]
	WORD $0x6ea38483 // sub [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 208(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23fc85 // fdiv [F5 F4 F3]
	WORD $0x6e25dca4 // fmul [F4 F5 F5]
	WORD $0x4e21d8c6 // scvtf [F6 F6]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 272(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 288(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	FMOVQ 304(R3), F1
	WORD $0x6e21dc65 // fmul [F5 F3 F1]
	FMOVQ 320(R3), F1
	WORD $0x4ea1d4a4 // fsub [F4 F5 F1]
	FMOVQ 336(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 352(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 368(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 384(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 400(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 416(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 432(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 448(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 464(R3), F1
	WORD $0x4e21d466 // fadd [F6 F3 F1]
	FMOVQ 480(R3), F0
	WORD $0x6e20e4a7 // fcmge [F7 F5 F0]
	WORD $0x6ea1f8a3 // fsqrt [F3 F5]
	FMOVQ 496(R3), F1
	WORD $0x4ea1d464 // fsub [F4 F3 F1]
	FMOVQ 512(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 528(R3), F0
	WORD $0x4ea3d403 // fsub [F3 F0 F3]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 544(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 560(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 576(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 592(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 608(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 624(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	FMOVQ 640(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	VMOV V7.B16, V0.B16
	WORD $0x6e661c60 // bsl [F0 F3 F6]
	VMOV V0.B16, V6.B16
	FMOVQ 656(R3), F1
	WORD $0x6e21dcc4 // fmul [F4 F6 F1]
	FMOVQ 672(R3), F1
	WORD $0x6e21dd03 // fmul [F3 F8 F1]
	FMOVQ 208(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dc83 // fmul [F3 F4 F3]
	WORD $0x6e2fdc63 // fmul [F3 F3 F15]
	WORD $0x4e23d523 // fadd [F3 F9 F3]
	VMOV V13.B16, V0.B16
	WORD $0x6e691c60 // bsl [F0 F3 F9]
	VMOV V0.B16, V9.B16
label3:
	ADD R5<<2, R7, R0
	FMOVQ 0(R0), F3
	FMOVQ 80(R3), F1
	WORD $0x6ea3e424 // fcmgt [F4 F1 F3]
	ADD R5<<2, R7, R0
	FMOVQ 0(R0), F3
	VMOV V4.B16, V0.B16
	WORD $0x6e631d20 // bsl [F0 F9 F3]
	VMOV V0.B16, V3.B16
	WORD $0x6e2adc63 // fmul [F3 F3 F10]
	WORD $0x4e218864 // frintn [F4 F3]
	WORD $0x6e2cfc83 // fdiv [F3 F4 F12]
	WORD $0x4e219863 // frintm [F3 F3]
	WORD $0x6e23dd83 // fmul [F3 F12 F3]
	WORD $0x4ea3d483 // fsub [F3 F4 F3]
	WORD $0x6e2afc63 // fdiv [F3 F3 F10]
	ADD R5<<2, R7, R0
	FMOVQ F3, 0(R0)
	ADD R5<<2, R6, R0
	FMOVQ 0(R0), F3
	FMOVQ 80(R3), F1
	WORD $0x6ea3e425 // fcmgt [F5 F1 F3]
	ADD R5<<2, R8, R0
	FMOVQ 0(R0), F3
	WORD $0x4eb18463 // add [F3 F3 F17]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 96(R3), F1
	WORD $0x4ea11c63 // orr [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 160(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23de03 // fmul [F3 F16 F3]
	WORD $0x4e23d5c4 // fadd [F4 F14 F3]
	ADD R5<<2, R6, R0
	FMOVQ 0(R0), F3
	VMOV V5.B16, V0.B16
	WORD $0x6e631c80 // bsl [F0 F4 F3]
	VMOV V0.B16, V3.B16
	WORD $0x6e2bdc63 // fmul [F3 F3 F11]
	WORD $0x4e218863 // frintn [F3 F3]
	WORD $0x6e2bfc63 // fdiv [F3 F3 F11]
	ADD R5<<2, R6, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	CMP R9, R5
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
DATA table<>+64(SB)/8, $0x9e3779b99e3779b9
DATA table<>+72(SB)/8, $0x9e3779b99e3779b9
DATA table<>+80(SB)/8, $0x0000000000000000
DATA table<>+88(SB)/8, $0x0000000000000000
DATA table<>+96(SB)/8, $0x0000000100000001
DATA table<>+104(SB)/8, $0x0000000100000001
DATA table<>+112(SB)/8, $0x0000000200000002
DATA table<>+120(SB)/8, $0x0000000200000002
DATA table<>+128(SB)/8, $0x7feb352d7feb352d
DATA table<>+136(SB)/8, $0x7feb352d7feb352d
DATA table<>+144(SB)/8, $0x846ca68b846ca68b
DATA table<>+152(SB)/8, $0x846ca68b846ca68b
DATA table<>+160(SB)/8, $0x3380000033800000
DATA table<>+168(SB)/8, $0x3380000033800000
DATA table<>+176(SB)/8, $0x0000000400000004
DATA table<>+184(SB)/8, $0x0000000400000004
DATA table<>+192(SB)/8, $0x4080000040800000
DATA table<>+200(SB)/8, $0x4080000040800000
DATA table<>+208(SB)/8, $0x3f8000003f800000
DATA table<>+216(SB)/8, $0x3f8000003f800000
DATA table<>+224(SB)/8, $0x3f3504f33f3504f3
DATA table<>+232(SB)/8, $0x3f3504f33f3504f3
DATA table<>+240(SB)/8, $0x3ed30bb13ed30bb1
DATA table<>+248(SB)/8, $0x3ed30bb13ed30bb1
DATA table<>+256(SB)/8, $0x3f13bb633f13bb63
DATA table<>+264(SB)/8, $0x3f13bb633f13bb63
DATA table<>+272(SB)/8, $0x3f76384f3f76384f
DATA table<>+280(SB)/8, $0x3f76384f3f76384f
DATA table<>+288(SB)/8, $0x4038aa3b4038aa3b
DATA table<>+296(SB)/8, $0x4038aa3b4038aa3b
DATA table<>+304(SB)/8, $0xbf317218bf317218
DATA table<>+312(SB)/8, $0xbf317218bf317218
DATA table<>+320(SB)/8, $0x4020000040200000
DATA table<>+328(SB)/8, $0x4020000040200000
DATA table<>+336(SB)/8, $0x32f1658832f16588
DATA table<>+344(SB)/8, $0x32f1658832f16588
DATA table<>+352(SB)/8, $0x34b84b3634b84b36
DATA table<>+360(SB)/8, $0x34b84b3634b84b36
DATA table<>+368(SB)/8, $0xb66c7357b66c7357
DATA table<>+376(SB)/8, $0xb66c7357b66c7357
DATA table<>+384(SB)/8, $0xb6935ac1b6935ac1
DATA table<>+392(SB)/8, $0xb6935ac1b6935ac1
DATA table<>+400(SB)/8, $0x396532db396532db
DATA table<>+408(SB)/8, $0x396532db396532db
DATA table<>+416(SB)/8, $0xbaa45408baa45408
DATA table<>+424(SB)/8, $0xbaa45408baa45408
DATA table<>+432(SB)/8, $0xbb88e4efbb88e4ef
DATA table<>+440(SB)/8, $0xbb88e4efbb88e4ef
DATA table<>+448(SB)/8, $0x3e7c8f633e7c8f63
DATA table<>+456(SB)/8, $0x3e7c8f633e7c8f63
DATA table<>+464(SB)/8, $0x3fc02e2f3fc02e2f
DATA table<>+472(SB)/8, $0x3fc02e2f3fc02e2f
DATA table<>+480(SB)/8, $0x40a0000040a00000
DATA table<>+488(SB)/8, $0x40a0000040a00000
DATA table<>+496(SB)/8, $0x4040000040400000
DATA table<>+504(SB)/8, $0x4040000040400000
DATA table<>+512(SB)/8, $0x3951f09b3951f09b
DATA table<>+520(SB)/8, $0x3951f09b3951f09b
DATA table<>+528(SB)/8, $0x38d3b56b38d3b56b
DATA table<>+536(SB)/8, $0x38d3b56b38d3b56b
DATA table<>+544(SB)/8, $0x3ab0dc723ab0dc72
DATA table<>+552(SB)/8, $0x3ab0dc723ab0dc72
DATA table<>+560(SB)/8, $0xbb70bde7bb70bde7
DATA table<>+568(SB)/8, $0xbb70bde7bb70bde7
DATA table<>+576(SB)/8, $0x3bbc127b3bbc127b
DATA table<>+584(SB)/8, $0x3bbc127b3bbc127b
DATA table<>+592(SB)/8, $0xbbf9c5d7bbf9c5d7
DATA table<>+600(SB)/8, $0xbbf9c5d7bbf9c5d7
DATA table<>+608(SB)/8, $0x3c1aa57e3c1aa57e
DATA table<>+616(SB)/8, $0x3c1aa57e3c1aa57e
DATA table<>+624(SB)/8, $0x3f8036db3f8036db
DATA table<>+632(SB)/8, $0x3f8036db3f8036db
DATA table<>+640(SB)/8, $0x40354f7e40354f7e
DATA table<>+648(SB)/8, $0x40354f7e40354f7e
DATA table<>+656(SB)/8, $0x3fb504f33fb504f3
DATA table<>+664(SB)/8, $0x3fb504f33fb504f3
DATA table<>+672(SB)/8, $0x4000000040000000
DATA table<>+680(SB)/8, $0x4000000040000000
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
DATA table<>+816(SB)/8, $0x3f7fffef3f7fffef
DATA table<>+824(SB)/8, $0x3f7fffef3f7fffef
DATA table<>+832(SB)/8, $0xc2000000c2000000
DATA table<>+840(SB)/8, $0xc2000000c2000000
DATA table<>+848(SB)/8, $0x4180000041800000
DATA table<>+856(SB)/8, $0x4180000041800000
DATA table<>+864(SB)/8, $0x443ffff0443ffff0
DATA table<>+872(SB)/8, $0x443ffff0443ffff0
DATA table<>+880(SB)/8, $0x0000000500000005
DATA table<>+888(SB)/8, $0x0000000500000005
DATA table<>+896(SB)/8, $0x43b4000043b40000
DATA table<>+904(SB)/8, $0x43b4000043b40000
DATA table<>+912(SB)/8, $0x0000000600000006
DATA table<>+920(SB)/8, $0x0000000600000006
GLOBL table<>(SB), RODATA|NOPTR, $928
