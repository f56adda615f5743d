# Written by tools/course.
answer:
    position: b108a10d33
    komi: -18.5
    favourite: C6
    after:
        B2: close -5.2 -4.2 J3 C9 D8 D9 E8
        C6: close -0.6 -0.2 D3 C3 C2 C4 E2
        D6: close -0.6 -0.4 K4 E3 F4 D9 Q10
attach:
    position: 52c0e2c086
    komi: -19.5
    favourite: F5
    after:
        F2: close -4.5 -3.9 E3 E4 G3 D3 E2
        F5: close 0.4 0.4 E2 C3 G5 G6 F6
        G2: close -3.6 -2.7 G3 C7 D2 J3 L3
base:
    position: "6148433124"
    komi: 18.5
    favourite: J3
    after:
        E2: close -5.4 -5.2 H3 K3 H5 F5 K5
        G3: close -1.6 -1.5 J3 L3 J5 L5 F5
        J3: close 1.0 0.5 R11 R9 R14 P9 K4
block:
    position: 624269af9b
    komi: -18.5
    favourite: D3
    after:
        D3: close -0.2 -0.1 G5 G6 J3 H6 J5
        D3 H3: close -0.4 0.0 D7 C9 D14 D15 F14
        E4: close -5.8 -4.3 D3 C3 H3 C2 G5
        G3: close -5.0 -3.7 H3 G2 H2 D3 G5
corner:
    position: ce2e3f0e12
    komi: -18.5
    favourite: H3
    after:
        C2: close -3.5 -3.0 C3 D3 B2 C4 C1
        C3: close -0.5 -0.3 J3 Q10 R12 Q6 Q5
        H3: close -0.0 -0.1 F5 L3 C8 C3 C2
jump:
    position: 4d85527da4
    komi: -6.5
    favourite: D6
    after:
        D3: close -5.8 -5.3 C6 E5 C9 P3 Q4
        D6: close -0.3 -0.3 C8 E7 M4 H3 H4
        E4: close -4.0 -3.4 F6 D7 M4 K6 R15
kick:
    position: cabdf18548
    komi: -6.5
    favourite: E3
    after:
        E3: close -0.3 -0.2 F4 D6 C8 E7 M4
        E3 F4: close -0.3 -0.3 D6 C8 E7 M4 H3
        F2: close -4.9 -4.2 E2 E3 G2 F4 F1
        G2: close -3.0 -2.6 D6 E3 D9 P3 P4
