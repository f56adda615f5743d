# Written by tools/course.
approach:
    position: a88c220cb6
    komi: 7.5
    favourite: C15
    after:
        B16: close -5.5 -4.0 C15 F17 C13 J16 O3
        C15: close -1.5 -0.8 R3 R4 Q3 P4 O2
        Q16: close -6.4 -5.9 C14 Q10 J16 O3 N4
corner:
    position: 5a53c28fac
    komi: 7.5
    favourite: D3
    after:
        B2: close -4.5 -4.1 R3 Q3 R4 R6 R5
        C4: close -0.2 0.2 E3 D5 H3 C14 R17
        D3: close -0.2 0.1 C5 E4 C8 R6 R17
enclose:
    position: 81d7f1686f
    komi: 7.5
    favourite: C3
    after:
        C3: close -1.1 -0.8 C4 D3 F3 E3 E4
        P17: close -1.2 -0.7 R5 O4 R8 C17 D17
        R15: close -4.2 -3.7 R5 O4 R8 C3 D3
        S17: close -6.3 -5.5 R5 O4 R8 C17 C16
facing:
    position: b1806a547d
    komi: 6.5
    favourite: Q11
    after:
        K16: close 0.4 0.3 O3 M3 O5 P3 O2
        O18: close -3.3 -2.5 R15 Q15 R14 S16 R10
        Q11: close 0.2 0.1 O16 P16 K16 G4 O3
        Q15: close -2.4 -1.7 K17 J16 K16 J15 K15
lines:
    position: adc8002d4b
    komi: -5.5
    favourite: G16
    after:
        G16: close -0.4 -0.3 N16 O16 N14 G4 F4
        K1: close -7.7 -8.0 J4 G16 G17 G5
        K4: close -0.7 -0.4 E10 G4 G3 H4 J2
        N3: close -3.5 -2.4 E10 G4 F4 G6 H3
wall:
    position: 79bd2699a7
    komi: 9.5
    favourite: C17
    after:
        C5: close -8.5 -8.1 C13 L17 R3 R4 Q3
        C10: close -0.6 -0.3 R14 Q14 Q13 P14 R16
        C17: close 0.3 0.2 C16 D17 E16 E17 F17
        E6: close -5.3 -4.5 C13 R14 R3 R4 Q3
wide:
    position: 1a84798797
    komi: 6.5
    favourite: Q11
    after:
        K3: close 0.3 0.1 O3 P3 O4 G3 G4
        K18: close -3.0 -2.1 C8 Q12 O3 M3 O5
        L17: close -2.3 -2.0 Q11 R13 Q7 R7 Q13
        Q11: close 0.6 0.2 O16 P16 O3 M3 O14
