# Written by tools/course.
block:
    position: 1955bcfcb2
    komi: -18.5
    favourite: C4
    after:
        C4: close 0.5 -0.1 D3 E4 E3 F4 F3
        C6: close -4.3 -4.0 D3 J4 H4 J6 G6
        E5: close -4.2 -3.9 C4 L4 K5 L3 K2
corner:
    position: 74d1ec0327
    komi: 21.5
    favourite: C3
    after:
        C3: close -0.5 -0.3 D3 M5 L4 M6 B6
        E2: close -3.3 -4.2 D3 H3 H4 J3 G2
        H2: close -3.8 -5.9 K3 F3 F4 C3 D3
gap:
    position: 2fe8894969
    komi: 42.5
    favourite: C10
    after:
        B10: close -2.6 -3.2 C10 N17 L3 M4 L4
        C10: close 0.6 -0.4 N4 O4 N6 E10 N3
        D8: close -2.1 -2.9 D9 N17 L4 L6 N4
room:
    position: 79690c0624
    komi: 5.5
    favourite: C11
    after:
        B2: close -3.3 -2.5 B4 C11 C10 D11 E11
        C11: close -0.6 -1.0 C10 D3 L8 K8 L9
        D3: close -0.9 -0.4 L8 K7 L11 L10 K11
        E3: close -4.5 -3.8 D3 D2 C2 G4 F4
widen:
    position: 2cd5467a98
    komi: 5.5
    favourite: C11
    after:
        B2: close -5.8 -5.9 B4 D11 E11 C11 C10
        B4: close -0.8 -1.2 B5 D11 E11 E2 F2
        C11: close -1.0 -1.0 C10 B4 B5 D11 E11
        D2: close -5.6 -5.3 M5 L5 B4 C11 C10
