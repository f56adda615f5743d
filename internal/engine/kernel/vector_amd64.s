TEXT ·isAMD(SB), $0-1
	XORL  AX, AX
	CPUID
	CMPL  BX, $0x68747541 // the "Auth" of "AuthenticAMD"
	SETEQ ret+0(FP)
	RET
