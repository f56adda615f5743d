# Written by tools/course.
ahead:
    position: 35c11fc7a8
    komi: -32.5
    favourite: C7
    after:
        B6: close -3.1 -2.7 L4 C8 Q9 P3 P4
        C3: close -6.9 -6.5 C6 G3 E2 K4 M3
        C7: close -0.2 -0.4 L4 J3 K3 J4 L6
five-four:
    position: 78a7e9eea2
    komi: 19.5
    favourite: B3
    after:
        B3: close -0.3 -0.1 D3 B5 J4 L3 C8
        C5: close -3.0 -2.4 D3 C8 D6 C6 K3
        D4: close -2.6 -2.2 D3 B3 B2 B5 A3
pincer:
    position: 0b00a710ca
    komi: -17.5
    favourite: D3
    after:
        D3: close -0.7 -0.2 C4 D5 D2 E2 C2
        E3: close -3.4 -2.2 E2 C4 B3 F4 F2
        G3: close -4.1 -3.0 D3 F4 E3 P3 Q4
press:
    position: ed1cb69425
    komi: -32.5
    favourite: C5
    after:
        B3: close -5.4 -5.7 C7 D14 C2 D15 C14
        C3: close -6.0 -6.7 C5 E2 D2 E4 F3
        C5: close -0.3 -0.4 D6 C7 L4 J3 K3
separate:
    position: 872137f65c
    komi: -18.5
    favourite: E2
    after:
        E2: close -0.4 0.0 C2 F2 C6 J16 K3
        E2 C2 E3 C6: close -1.3 -0.8 Q6 Q5 O6 F2 F4
        E3: close -7.8 -6.6 E2 F4 G3 G4 C5
        F4: close -5.4 -4.0 E2 G4 C5 D7 D6
settle:
    position: b77616bebd
    komi: 19.5
    favourite: B5
    after:
        B4: close -3.1 -2.9 D7 E5 F4 J3 D5
        B5: close -0.3 -0.2 J4 Q11 O16 P16 O14
        D4: close -2.6 -2.2 B2 B5 A3 C8 B4
shoulder:
    position: c908d85352
    komi: -19.5
    favourite: D3
    after:
        C4: close 1.0 0.7 D6 D5 E5 C5 F6
        D3: close 0.8 0.8 F4 E4 E5 E3 F6
        E4: close -7.0 -5.5 D3 C4 D5 B6 K3
slide:
    position: 670ea2128d
    komi: -19.5
    favourite: D3
    after:
        B3: close -6.3 -5.3 O16 C6 O17 P16 O15
        B4: close -5.8 -4.4 D3 C6 K4 H3 E7
        B6: close -0.0 -0.0 D3 K3 M3 G3 D8
        D3: close 1.1 0.9 F4 C6 K4 Q6 Q5
