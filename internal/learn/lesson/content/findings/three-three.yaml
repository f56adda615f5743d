# Written by tools/course.
block:
    position: f1d11f9ccd
    komi: -19.5
    favourite: D3
    after:
        C4: close 0.6 0.6 D3 F3 E3 E4 F2
        D3: close 0.4 0.6 C4 C5 B5 B6 C6
        E5: close -1.9 -1.5 D3 C4 F3 D9 G4
connect:
    position: a12975c496
    komi: -18.5
    favourite: C6
    after:
        A4: close -12.2 -12.6 C5 B6 D6 E5 C7
        C6: close -0.7 -0.3 C9 D14 C12 C14 D15
        G2: close -4.2 -3.0 C5 E17 D5 D18 C17
crawl:
    position: 4ff945f144
    komi: 18.5
    favourite: D3
    after:
        B4: close -2.3 -2.3 D3 B2 C2 B3 C6
        D3: close 0.9 0.5 F3 F2 G2 E3 E4
        E3: close -5.2 -3.7 D3 J3 R10 D2 C2
double-hane:
    position: ce6de4755e
    komi: -19.5
    favourite: E4
    after:
        D2: close -19.5 -22.5 E4 B3 C2 C7 C9
        E4: close 0.5 0.7 G2 D2 F1 C2 B3
        G2: close -17.7 -20.2 E4 L3 C8 D6 E7
extend:
    position: accaa94dd4
    komi: -19.5
    favourite: G3
    after:
        D2: close -3.9 -2.0 C2 G3 C9 D14 E5
        G2: close -6.7 -3.3 G3 H2 G4 F5 J3
        G3: close -0.1 0.5 G2 H3 D10 J16 D7
slide:
    position: 3978e1dcac
    komi: 19.5
    favourite: F2
    after:
        B2: close -7.0 -6.4 E3 B4 B5 K4 Q10
        B3: close -5.2 -4.7 E3 B4 C6 B5 K4
        F2: close -0.2 -0.3 D10 G3 Q10 Q12 K16
trade:
    position: abe597a07b
    komi: -18.5
    favourite: D2
    after:
        D2: close -0.8 -0.4 F1 C2 B3 B2 F4
        D2 F1 C2: close -0.7 -0.3 F4 M4 B3 B2 R15
        F1: close -4.5 -2.5 G1 D2 E1 C2 F4
        G3: close -7.6 -4.7 F4 D2 F1 C2 B3
