// Code generated from gen/kernels/patchiness.go. DO NOT EDIT.

//go:build !purego

#include "textflag.h"

TEXT ·patchFactorsNEON(SB), 0, $16-80
	MOVD $table<>(SB), R3
	MOVD p+72(FP), R4
	MOVD dst_len+8(FP), R8
	MOVD u_base+24(FP), R7
	MOVD v_base+48(FP), R6
	MOVD dst_base+0(FP), R9
	MOVD $0, R0
	MOVD R0, R5
	CMP R8, R5
	BGE label2
	FMOVS 4(R4), F27
	VDUP V27.S[0], V27.S4
	FMOVS 8(R4), F26
	VDUP V26.S[0], V26.S4
	FMOVS 0(R4), F21
	VDUP V21.S[0], V21.S4
	FMOVS 12(R4), F25
	VDUP V25.S[0], V25.S4
	FMOVS 20(R4), F24
	VDUP V24.S[0], V24.S4
	FMOVS 16(R4), F23
	VDUP V23.S[0], V23.S4
label1:
	ADD R5<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x4e219868 // frintm [F8 F3]
	ADD R5<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4e219869 // frintm [F9 F3]
	ADD R5<<2, R7, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea8d465 // fsub [F5 F3 F8]
	FMOVQ 64(R3), F0
	WORD $0x4ea5d404 // fsub [F4 F0 F5]
	WORD $0x6e24dc87 // fmul [F7 F4 F4]
	WORD $0x6e24dce3 // fmul [F3 F7 F4]
	FMOVQ 80(R3), F1
	WORD $0x6e21dc6f // fmul [F15 F3 F1]
	WORD $0x6e25dca6 // fmul [F6 F5 F5]
	FMOVQ 96(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	FMOVQ 64(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	FMOVQ 112(R3), F1
	WORD $0x4e21d46e // fadd [F14 F3 F1]
	FMOVQ 96(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 64(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	FMOVQ 112(R3), F1
	WORD $0x4e21d46d // fadd [F13 F3 F1]
	WORD $0x6e25dcc3 // fmul [F3 F6 F5]
	FMOVQ 80(R3), F1
	WORD $0x6e21dc6c // fmul [F12 F3 F1]
	ADD R5<<2, R6, R0
	FMOVQ 0(R0), F3
	WORD $0x4ea9d465 // fsub [F5 F3 F9]
	FMOVQ 64(R3), F0
	WORD $0x4ea5d404 // fsub [F4 F0 F5]
	WORD $0x6e24dc87 // fmul [F7 F4 F4]
	WORD $0x6e24dce3 // fmul [F3 F7 F4]
	FMOVQ 80(R3), F1
	WORD $0x6e21dc74 // fmul [F20 F3 F1]
	WORD $0x6e25dca6 // fmul [F6 F5 F5]
	FMOVQ 96(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	FMOVQ 64(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	FMOVQ 112(R3), F1
	WORD $0x4e21d473 // fadd [F19 F3 F1]
	FMOVQ 96(R3), F1
	WORD $0x6e21dc83 // fmul [F3 F4 F1]
	FMOVQ 64(R3), F1
	WORD $0x4ea1d463 // fsub [F3 F3 F1]
	WORD $0x6e23dce3 // fmul [F3 F7 F3]
	FMOVQ 112(R3), F1
	WORD $0x4e21d472 // fadd [F18 F3 F1]
	WORD $0x6e25dcc3 // fmul [F3 F6 F5]
	FMOVQ 80(R3), F1
	WORD $0x6e21dc71 // fmul [F17 F3 F1]
	WORD $0x4ea1b903 // fcvtzs [F3 F8]
	WORD $0x4ea38765 // add [F5 F27 F3]
	WORD $0x4ea1b923 // fcvtzs [F3 F9]
	WORD $0x4ea38749 // add [F9 F26 F3]
	WORD $0x6f300523 // ushr [F3 F9]
	WORD $0x6e231d23 // eor [F3 F9 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	WORD $0x6e351c63 // eor [F3 F3 F21]
	FMOVQ 160(R3), F1
	WORD $0x4ea19cab // mul [F11 F5 F1]
	WORD $0x4eab8464 // add [F4 F3 F11]
	FMOVQ 160(R3), F1
	WORD $0x4ea18485 // add [F5 F4 F1]
	FMOVQ 160(R3), F1
	WORD $0x4ea184a6 // add [F6 F5 F1]
	WORD $0x6f300483 // ushr [F3 F4]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc88 // fmul [F8 F4 F3]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc85 // fmul [F5 F4 F3]
	WORD $0x6f3004c3 // ushr [F3 F6]
	WORD $0x6e231cc3 // eor [F3 F6 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc87 // fmul [F7 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4ea184c3 // add [F3 F6 F1]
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
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc86 // fmul [F6 F4 F3]
	WORD $0x6e28dde4 // fmul [F4 F15 F8]
	WORD $0x6e25ddc3 // fmul [F3 F14 F5]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	WORD $0x6e27dda4 // fmul [F4 F13 F7]
	WORD $0x6e26dd83 // fmul [F3 F12 F6]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4b6 // fadd [F22 F5 F3]
	FMOVQ 272(R3), F1
	WORD $0x4ea18523 // add [F3 F9 F1]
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
	WORD $0x6e351c63 // eor [F3 F3 F21]
	WORD $0x4eab8464 // add [F4 F3 F11]
	FMOVQ 160(R3), F1
	WORD $0x4ea18485 // add [F5 F4 F1]
	FMOVQ 160(R3), F1
	WORD $0x4ea184a6 // add [F6 F5 F1]
	WORD $0x6f300483 // ushr [F3 F4]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc88 // fmul [F8 F4 F3]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc85 // fmul [F5 F4 F3]
	WORD $0x6f3004c3 // ushr [F3 F6]
	WORD $0x6e231cc3 // eor [F3 F6 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc87 // fmul [F7 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4ea184c3 // add [F3 F6 F1]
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
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc86 // fmul [F6 F4 F3]
	WORD $0x6e28dde4 // fmul [F4 F15 F8]
	WORD $0x6e25ddc3 // fmul [F3 F14 F5]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	WORD $0x6e27dda4 // fmul [F4 F13 F7]
	WORD $0x6e26dd83 // fmul [F3 F12 F6]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4b0 // fadd [F16 F5 F3]
	FMOVQ 288(R3), F1
	WORD $0x4ea18523 // add [F3 F9 F1]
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
	WORD $0x6e351c63 // eor [F3 F3 F21]
	WORD $0x4eab8464 // add [F4 F3 F11]
	FMOVQ 160(R3), F1
	WORD $0x4ea18485 // add [F5 F4 F1]
	FMOVQ 160(R3), F1
	WORD $0x4ea184a6 // add [F6 F5 F1]
	WORD $0x6f300483 // ushr [F3 F4]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc88 // fmul [F8 F4 F3]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc85 // fmul [F5 F4 F3]
	WORD $0x6f3004c3 // ushr [F3 F6]
	WORD $0x6e231cc3 // eor [F3 F6 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc87 // fmul [F7 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4ea184c3 // add [F3 F6 F1]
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
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc86 // fmul [F6 F4 F3]
	WORD $0x6e28dde4 // fmul [F4 F15 F8]
	WORD $0x6e25ddc3 // fmul [F3 F14 F5]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	WORD $0x6e27dda4 // fmul [F4 F13 F7]
	WORD $0x6e26dd83 // fmul [F3 F12 F6]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4aa // fadd [F10 F5 F3]
	FMOVQ 304(R3), F1
	WORD $0x4ea18523 // add [F3 F9 F1]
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
	WORD $0x6e351c63 // eor [F3 F3 F21]
	WORD $0x4eab8464 // add [F4 F3 F11]
	FMOVQ 160(R3), F1
	WORD $0x4ea18485 // add [F5 F4 F1]
	FMOVQ 160(R3), F1
	WORD $0x4ea184a6 // add [F6 F5 F1]
	WORD $0x6f300483 // ushr [F3 F4]
	WORD $0x6e231c83 // eor [F3 F4 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc88 // fmul [F8 F4 F3]
	WORD $0x6f3004a3 // ushr [F3 F5]
	WORD $0x6e231ca3 // eor [F3 F5 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc85 // fmul [F5 F4 F3]
	WORD $0x6f3004c3 // ushr [F3 F6]
	WORD $0x6e231cc3 // eor [F3 F6 F3]
	FMOVQ 128(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f310464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 144(R3), F1
	WORD $0x4ea19c63 // mul [F3 F3 F1]
	WORD $0x6f300464 // ushr [F4 F3]
	WORD $0x6e241c63 // eor [F3 F3 F4]
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc87 // fmul [F7 F4 F3]
	FMOVQ 160(R3), F1
	WORD $0x4ea184c3 // add [F3 F6 F1]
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
	FMOVQ 176(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f380463 // ushr [F3 F3]
	FMOVQ 176(R3), F1
	WORD $0x4e211c63 // and [F3 F3 F1]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 192(R3), F1
	WORD $0x4e211c64 // and [F4 F3 F1]
	WORD $0x6f300463 // ushr [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	FMOVQ 208(R3), F1
	WORD $0x6ea18463 // sub [F3 F3 F1]
	WORD $0x4e21d863 // scvtf [F3 F3]
	FMOVQ 224(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	WORD $0x6e24dc83 // fmul [F3 F4 F4]
	FMOVQ 240(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 256(R3), F1
	WORD $0x4e21d463 // fadd [F3 F3 F1]
	WORD $0x6e23dc86 // fmul [F6 F4 F3]
	WORD $0x6e28dde4 // fmul [F4 F15 F8]
	WORD $0x6e25ddc3 // fmul [F3 F14 F5]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	WORD $0x6e27dda4 // fmul [F4 F13 F7]
	WORD $0x6e26dd83 // fmul [F3 F12 F6]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e36de84 // fmul [F4 F20 F22]
	WORD $0x6e30de63 // fmul [F3 F19 F16]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	WORD $0x6e2ade44 // fmul [F4 F18 F10]
	WORD $0x6e26de23 // fmul [F3 F17 F6]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4a7 // fadd [F7 F5 F3]
	WORD $0x6e2fdde4 // fmul [F4 F15 F15]
	WORD $0x6e2eddc3 // fmul [F3 F14 F14]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	WORD $0x6e2ddda4 // fmul [F4 F13 F13]
	WORD $0x6e2cdd83 // fmul [F3 F12 F12]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4a6 // fadd [F6 F5 F3]
	WORD $0x6e34de84 // fmul [F4 F20 F20]
	WORD $0x6e33de63 // fmul [F3 F19 F19]
	WORD $0x4e23d485 // fadd [F5 F4 F3]
	WORD $0x6e32de44 // fmul [F4 F18 F18]
	WORD $0x6e31de23 // fmul [F3 F17 F17]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x4e23d4a3 // fadd [F3 F5 F3]
	WORD $0x6e23dcc3 // fmul [F3 F6 F3]
	WORD $0x6ea1f863 // fsqrt [F3 F3]
	WORD $0x6e23fce3 // fdiv [F3 F7 F3]
	WORD $0x6ea3e700 // fcmgt [F0 F24 F3]
	WORD $0x6e781c60 // bsl [F0 F3 F24]
	VMOV V0.B16, V3.B16
	WORD $0x6e23df23 // fmul [F3 F25 F3]
	WORD $0x4e37d463 // fadd [F3 F3 F23]
	FMOVQ 320(R3), F2
	WORD $0x6ea2e460 // fcmgt [F0 F3 F2]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	FMOVQ 336(R3), F2
	WORD $0x6ea3e440 // fcmgt [F0 F2 F3]
	WORD $0x6e621c60 // bsl [F0 F3 F2]
	VMOV V0.B16, V3.B16
	WORD $0x4e218867 // frintn [F7 F3]
	WORD $0x4ea7d463 // fsub [F3 F3 F7]
	FMOVQ 352(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	WORD $0x6e23dc65 // fmul [F5 F3 F3]
	FMOVQ 64(R3), F1
	WORD $0x4e21d468 // fadd [F8 F3 F1]
	FMOVQ 80(R3), F1
	WORD $0x6e21dc64 // fmul [F4 F3 F1]
	FMOVQ 96(R3), F1
	WORD $0x4e21d486 // fadd [F6 F4 F1]
	FMOVQ 368(R3), F1
	WORD $0x6e21dc63 // fmul [F3 F3 F1]
	FMOVQ 384(R3), F1
	WORD $0x4e21d464 // fadd [F4 F3 F1]
	FMOVQ 400(R3), F1
	WORD $0x6e21dca3 // fmul [F3 F5 F1]
	WORD $0x4e23d483 // fadd [F3 F4 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d4c3 // fadd [F3 F6 F3]
	WORD $0x6e23dca3 // fmul [F3 F5 F3]
	WORD $0x4e23d504 // fadd [F4 F8 F3]
	WORD $0x4ea1b8e3 // fcvtzs [F3 F7]
	WORD $0x4f375463 // shl [F3 F3]
	WORD $0x4ea38483 // add [F3 F4 F3]
	ADD R5<<2, R9, R0
	FMOVQ F3, 0(R0)
	ADD $4, R5, R5
	CMP R8, R5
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
DATA table<>+80(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+88(SB)/8, $0x3e2aaaab3e2aaaab
DATA table<>+96(SB)/8, $0x3f0000003f000000
DATA table<>+104(SB)/8, $0x3f0000003f000000
DATA table<>+112(SB)/8, $0x3f2aaaab3f2aaaab
DATA table<>+120(SB)/8, $0x3f2aaaab3f2aaaab
DATA table<>+128(SB)/8, $0x7feb352d7feb352d
DATA table<>+136(SB)/8, $0x7feb352d7feb352d
DATA table<>+144(SB)/8, $0x846ca68b846ca68b
DATA table<>+152(SB)/8, $0x846ca68b846ca68b
DATA table<>+160(SB)/8, $0x9e3779b99e3779b9
DATA table<>+168(SB)/8, $0x9e3779b99e3779b9
DATA table<>+176(SB)/8, $0x00ff00ff00ff00ff
DATA table<>+184(SB)/8, $0x00ff00ff00ff00ff
DATA table<>+192(SB)/8, $0x0000ffff0000ffff
DATA table<>+200(SB)/8, $0x0000ffff0000ffff
DATA table<>+208(SB)/8, $0x000001fe000001fe
DATA table<>+216(SB)/8, $0x000001fe000001fe
DATA table<>+224(SB)/8, $0x3bddb4463bddb446
DATA table<>+232(SB)/8, $0x3bddb4463bddb446
DATA table<>+240(SB)/8, $0x3c6c1adb3c6c1adb
DATA table<>+248(SB)/8, $0x3c6c1adb3c6c1adb
DATA table<>+256(SB)/8, $0x3f75f14a3f75f14a
DATA table<>+264(SB)/8, $0x3f75f14a3f75f14a
DATA table<>+272(SB)/8, $0x0000000100000001
DATA table<>+280(SB)/8, $0x0000000100000001
DATA table<>+288(SB)/8, $0x0000000200000002
DATA table<>+296(SB)/8, $0x0000000200000002
DATA table<>+304(SB)/8, $0x0000000300000003
DATA table<>+312(SB)/8, $0x0000000300000003
DATA table<>+320(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+328(SB)/8, $0xc2fa0000c2fa0000
DATA table<>+336(SB)/8, $0x42fe000042fe0000
DATA table<>+344(SB)/8, $0x42fe000042fe0000
DATA table<>+352(SB)/8, $0x3f3172183f317218
DATA table<>+360(SB)/8, $0x3f3172183f317218
DATA table<>+368(SB)/8, $0x3c0888893c088889
DATA table<>+376(SB)/8, $0x3c0888893c088889
DATA table<>+384(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+392(SB)/8, $0x3d2aaaab3d2aaaab
DATA table<>+400(SB)/8, $0x3ab60b613ab60b61
DATA table<>+408(SB)/8, $0x3ab60b613ab60b61
GLOBL table<>(SB), RODATA|NOPTR, $416
