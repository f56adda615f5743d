#include "go_asm.h"
#include "textflag.h"

// The sums fill all sixteen registers, two for each symmetry. EACH applies a
// macro to every register and its index, and LOW and HIGH to one of each two.
#define LOW(F)  F(0, Y0); F(2, Y2); F(4, Y4); F(6, Y6); F(8, Y8); F(10, Y10); F(12, Y12); F(14, Y14)
#define HIGH(F) F(1, Y1); F(3, Y3); F(5, Y5); F(7, Y7); F(9, Y9); F(11, Y11); F(13, Y13); F(15, Y15)
#define EACH(F) LOW(F); HIGH(F)

#define LOAD(i, y)  VMOVDQU (32*i)(DX), y
#define STORE(i, y) VMOVDQU y, (32*i)(DX)
#define PLUS(i, y)  VPADDW (32*i)(BX), y, y
#define MINUS(i, y) VPSUBW (32*i)(BX), y, y
#define POOL(i, y)  VPMAXSW (32*i)(DX), Y5, Y7; VPMINSW Y6, Y7, Y7; VPADDW Y7, Y4, Y4

// The second layer lives in Y0 to Y3.
#define LAYER(F)     F(0, Y0); F(1, Y1); F(2, Y2); F(3, Y3)
#define BIAS(i, y)   VPSLLD $const_shapeLift, y, y; VPADDD (head_bias+32*i)(AX), y, y
#define WEIGH(i, y)  VPMADDWD (32*i)(BX), Y4, Y7; VPADDD Y7, y, y
#define FINISH(i, y) VPMAXSD Y5, y, y; VPSRAD $const_layerShift, y, y; VPMULLD (head_out+32*i)(AX), y, y

// ROWS applies a macro to each of the CX rows that are listed at SI.
#define ROWS(F, row, done) \
	TESTQ   CX, CX   \
	JZ      done     \
row:                 \
	MOVWQZX (SI), BX \
	SHLQ    $9, BX   \
	ADDQ    AX, BX   \
	EACH(F)          \
	ADDQ    $2, SI   \
	DECQ    CX       \
	JNZ     row      \
done:

// func outputAVX2(n *network, sum *sums, plus, minus, shapes []uint16) int32
TEXT ·outputAVX2(SB), NOSPLIT, $64-92
	MOVQ n+0(FP), AX
	MOVQ sum+8(FP), DX
	EACH(LOAD)
	MOVQ plus_base+16(FP), SI
	MOVQ plus_len+24(FP), CX
	ROWS(PLUS, add, added)
	MOVQ minus_base+40(FP), SI
	MOVQ minus_len+48(FP), CX
	ROWS(MINUS, take, taken)
	EACH(STORE)

	VPXOR        Y5, Y5, Y5
	MOVQ         $const_mostActive, CX
	VMOVQ        CX, X6
	VPBROADCASTW X6, Y6
	VPXOR        Y4, Y4, Y4
	LOW(POOL)
	VMOVDQU      Y4, (SP)
	VPXOR        Y4, Y4, Y4
	HIGH(POOL)
	VMOVDQU      Y4, 32(SP)

	// There is at least one shape. Their sum fits 16 bits.
	MOVQ  shapes_base+64(FP), SI
	MOVQ  shapes_len+72(FP), CX
	VPXOR Y1, Y1, Y1
	VPXOR Y3, Y3, Y3

shape:
	MOVWQZX   (SI), BX
	SHLQ      $5, BX
	VPMOVSXBW network_shapes(AX)(BX*1), Y0
	VPMOVSXBW (network_shapes+16)(AX)(BX*1), Y2
	VPADDW    Y0, Y1, Y1
	VPADDW    Y2, Y3, Y3
	ADDQ      $2, SI
	DECQ      CX
	JNZ       shape

	VPMOVSXWD    X1, Y0
	VEXTRACTI128 $1, Y1, X1
	VPMOVSXWD    X1, Y1
	VPMOVSXWD    X3, Y2
	VEXTRACTI128 $1, Y3, X3
	VPMOVSXWD    X3, Y3

	ADDQ $network_head, AX
	MOVQ AX, BX
	LAYER(BIAS)
	XORQ CX, CX

pair:
	VPBROADCASTD (SP)(CX*4), Y4
	LAYER(WEIGH)
	ADDQ         $128, BX
	INCQ         CX
	CMPQ         CX, $(const_Width/2)
	JNE          pair

	LAYER(FINISH)
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+88(FP)
	VZEROUPPER
	RET
