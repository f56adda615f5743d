# Written by tools/course.
answer:
    position: fc54ede268
    komi: -6.5
    favourite: C3
    after:
        C3: close -0.0 -0.5 C4 D3 F3 E3 E4
        L6: close -0.6 -0.7 L11 L10 K11 J10 J11
        M2: close -4.4 -4.6 L10 L9 L11 K9 J12
away:
    position: eb6a002bc8
    komi: -5.5
    favourite: H11
    after:
        G11: close 0.5 0.2 L11 L10 K11 J11 M10
        H11: close 0.2 0.2 G10 E3 G11 H10 G9
        K5: close -8.7 -9.0 L11 L10 K11 H11 J11
        K7: close -5.3 -3.7 L11 C11 C10 D11 E10
base:
    position: 346e2ecd66
    komi: -4.5
    favourite: F3
    after:
        F3: close -0.8 -0.2 K11 L11 J11 J10 L12
        J2: close -3.9 -2.5 J12 K12 K11 J11 L11
corner:
    position: c9d87669e6
    komi: -6.5
    favourite: K4
    after:
        G7: close -2.7 -3.0 L4 C3 C4 D3 E3
        J9: close -3.3 -3.6 L4 C3 C4 D3 F3
        K4: close -0.2 -0.4 G11 G3 L8 L9 K8
enclose:
    position: cc82edf6c7
    komi: 6.5
    favourite: H11
    after:
        H11: close 0.5 0.2 F3 G4 G3 H4 L5
        J11: close 0.4 0.0 F3 L5 H10 H11 G10
        L11: close -2.8 -2.4 K4 L3 J4 J3 H4
        M11: close -4.1 -3.9 K4 L3 J4 H3 L4
side:
    position: 27b33ff512
    komi: 6.5
    favourite: E2
    after:
        E2: close 0.1 0.3 D2 E3 D3 E4 H11
        G3: close -0.4 0.1 H11 J11 H10 F11 H12
        K7: close -6.3 -5.7 J12 E2 K11 C3 C4
        L7: close -8.2 -8.3 J2 H3 L3 H2 J3
wall:
    position: 37a0ace114
    komi: -16.5
    favourite: L6
    after:
        C8: close -0.8 -0.7 D8 C9 D9 C10 C11
        D5: close -9.2 -10.3 L8 K8 K7 J8 L9
        E6: close -5.3 -3.9 L8 F11 F10 G10 G11
        L6: close -0.5 -1.0 C8 H3 L8 K8 K7
