#include "go_asm.h"
#include "textflag.h"

// A vector lives in Y0 to Y7. EACH applies a macro to each register and its offset in memory.
#define EACH(F) F(0, Y0); F(32, Y1); F(64, Y2); F(96, Y3); F(128, Y4); F(160, Y5); F(192, Y6); F(224, Y7)

#define CLEAR(off, y)   VXORPS y, y, y
#define LOAD(off, y)    VMOVUPS off(DX), y
#define GATHER(off, y)  VADDPS off(AX)(BX*1), y, y
#define SCATTER(off, y) VADDPS off(AX)(BX*1), y, Y8; VMOVUPS Y8, off(AX)(BX*1)
#define RECTIFY(off, y) VMAXPS Y8, y, y; VMOVUPS y, off(DX)
#define DOT(off, y)     VFMADD231PS off(CX), y, Y8

// ROWS applies a macro to the vector, at AX+BX, of each set bit of the inputs at SI.
#define ROWS(F)                  \
	MOVQ   $const_inputWords, R8 \
word:                            \
	MOVQ   (SI), DI              \
	TESTQ  DI, DI                \
	JZ     next                  \
bit:                             \
	TZCNTQ DI, BX                \
	SHLQ   $8, BX                \
	EACH(F)                      \
	BLSRQ  DI, DI                \
	JNZ    bit                   \
next:                            \
	ADDQ   $8, SI                \
	ADDQ   $(64*256), AX         \
	DECQ   R8                    \
	JNZ    word

// func activateAVX2(w *weights, in *inputs, out, hidden *vector) float32
TEXT ·activateAVX2(SB), NOSPLIT, $0-36
	MOVQ         w+0(FP), AX
	MOVQ         in+8(FP), SI
	MOVQ         out+16(FP), CX
	MOVQ         hidden+24(FP), DX
	EACH(CLEAR)
	ROWS(GATHER)
	VXORPS       Y8, Y8, Y8
	EACH(RECTIFY)
	EACH(DOT)
	VEXTRACTF128 $1, Y8, X9
	VADDPS       X9, X8, X8
	VHADDPS      X8, X8, X8
	VHADDPS      X8, X8, X8
	VMOVSS       X8, ret+32(FP)
	VZEROUPPER
	RET

// func nudgeAVX2(w *weights, in *inputs, change *vector)
TEXT ·nudgeAVX2(SB), NOSPLIT, $0-24
	MOVQ w+0(FP), AX
	MOVQ in+8(FP), SI
	MOVQ change+16(FP), DX
	EACH(LOAD)
	ROWS(SCATTER)
	VZEROUPPER
	RET
