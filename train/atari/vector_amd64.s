#include "textflag.h"

// A vector lives in Y0 to Y3. EACH applies a macro to each register and its offset in memory.
#define EACH(F) F(0, Y0); F(32, Y1); F(64, Y2); F(96, Y3)

#define LOAD(off, y)    VMOVUPS off(DX), y
#define STORE(off, y)   VMOVUPS y, off(DX)
#define GATHER(off, y)  VADDPS off(AX)(BX*1), y, y
#define SCATTER(off, y) VADDPS off(AX)(BX*1), y, Y4; VMOVUPS Y4, off(AX)(BX*1)
#define SCALED(off, y)  VFMADD231PS off(AX), Y4, y
#define RECTIFY(off, y) VMAXPS off(AX), Y5, Y6; VFMADD231PS Y6, Y4, y
#define GATE(off, y)    VCMPPS $1, off(BX), Y5, y; VANDPS off(AX), y, y
#define TIMES(off, y)   VMULPS off(AX), y, y

// ROWS applies a macro to the vector, at AX+BX, of the image of each row in which. There is at least one.
#define ROWS(F)                    \
	MOVQ    rows+8(FP), AX        \
	MOVQ    which_base+16(FP), SI \
	MOVQ    which_len+24(FP), CX  \
	MOVQ    images+40(FP), DI     \
row:                              \
	MOVWQZX (SI), BX              \
	MOVWQZX (DI)(BX*2), BX        \
	SHLQ    $7, BX                \
	EACH(F)                       \
	ADDQ    $2, SI                \
	DECQ    CX                    \
	JNZ     row

TEXT ·gatherAVX2(SB), NOSPLIT, $0-48
	MOVQ sum+0(FP), DX
	EACH(LOAD)
	ROWS(GATHER)
	EACH(STORE)
	VZEROUPPER
	RET

TEXT ·scatterAVX2(SB), NOSPLIT, $0-48
	MOVQ change+0(FP), DX
	EACH(LOAD)
	ROWS(SCATTER)
	VZEROUPPER
	RET

TEXT ·addScaledAVX2(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), DX
	MOVQ         v+8(FP), AX
	VBROADCASTSS scale+16(FP), Y4
	EACH(LOAD)
	EACH(SCALED)
	EACH(STORE)
	VZEROUPPER
	RET

TEXT ·addRectifiedAVX2(SB), NOSPLIT, $0-20
	MOVQ         sum+0(FP), DX
	MOVQ         v+8(FP), AX
	VBROADCASTSS scale+16(FP), Y4
	VXORPS       Y5, Y5, Y5
	EACH(LOAD)
	EACH(RECTIFY)
	EACH(STORE)
	VZEROUPPER
	RET

TEXT ·gateAVX2(SB), NOSPLIT, $0-24
	MOVQ   out+0(FP), DX
	MOVQ   v+8(FP), AX
	MOVQ   open+16(FP), BX
	VXORPS Y5, Y5, Y5
	EACH(GATE)
	EACH(STORE)
	VZEROUPPER
	RET

TEXT ·dotAVX2(SB), NOSPLIT, $0-20
	MOVQ         v+0(FP), DX
	MOVQ         w+8(FP), AX
	EACH(LOAD)
	EACH(TIMES)
	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y2, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET
