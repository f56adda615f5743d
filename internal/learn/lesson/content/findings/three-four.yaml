# Written by tools/course.
connect:
    position: fd0e18df80
    komi: 18.5
    favourite: F4
    after:
        D2: close -5.0 -3.8 E2 Q10 L4 N4 O16
        E5: close -2.8 -2.2 F2 G3 G2 H3 R10
        F4: close 1.3 0.5 C6 K4 R10 R12 R7
diagonal:
    position: d072d45b50
    komi: -18.5
    favourite: D6
    after:
        B3: close -4.7 -3.6 H3 E17 E16 F17 D18
        C3: close -3.0 -2.4 H3 C7 L4 Q6 Q5
        D5: close -1.0 -0.4 H3 F4 F3 C10 D9
        D5 H3: close -1.1 -0.6 F4 F3 D10 O16 P16
        D6: close -0.9 -0.3 J3 E17 E16 F16 F17
draw-back:
    position: 734ca25ffe
    komi: -19.5
    favourite: D3
    after:
        D3: close 0.6 0.7 F4 C6 L4 Q10 Q8
        F2: close -4.5 -4.0 D3 E2 D4 G3 F4
        F4: close -2.6 -2.5 D3 E2 D4 G3 C5
extend:
    position: e172a5dd04
    komi: 19.5
    favourite: K4
    after:
        G3: close -7.5 -7.6 R10 R12 L4 N3 N4
        G5: close -3.5 -3.6 M4 Q11 O3 K3 K4
        K3: close -0.6 -0.5 R10 R8 R13 E17 E16
        K4: close -0.2 -0.5 Q10 R12 Q6 R6 Q7
jump:
    position: 72c9ab7b49
    komi: -18.5
    favourite: C6
    after:
        C6: close -0.6 -0.2 L4 Q6 Q5 O6 R15
        C6 K3: close -0.7 0.1 Q10 Q8 P3 Q4 Q2
        D4: close -4.9 -3.7 K4 D7 Q10 M3 O3
        F2: close -3.5 -2.7 G2 C6 L4 Q6 R6
kick:
    position: 8ad6b24f23
    komi: -18.5
    favourite: C6
    after:
        C3: close -8.9 -8.2 J4 C7 D7 C8 D5
        C6: close -1.0 -0.4 J4 Q10 Q8 L3 N3
        D4: close -4.8 -3.6 E6 D7 K4 Q6 Q5
