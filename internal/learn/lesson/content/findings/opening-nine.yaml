# Written by tools/course.
block:
    position: 243a04a4bc
    komi: -5.5
    favourite: F7
    after:
        F7: close 0.5 0.4 F3 G3 E4 F2 E3
        F8: close -3.8 -1.7 F7 G7 G8 D3 C3
        G6: close -3.2 -2.1 F3 G3 E4 F2 E3
contact:
    position: 5e70d1a3c2
    komi: 9.5
    favourite: D4
    after:
        D4: close -0.9 -0.9 D3 F4 E3 D5 F3
        E3: close -3.3 -3.9 D4 F4 F3 G3 F5
        E6: close -4.5 -4.3 D4 F4 F3 G3 G4
first:
    position: 2e46da5f54
    komi: 7.5
    favourite: E5
    after:
        B8: close -7.0 -8.1 F4 F6 D4 G4 G3
        E1: close -9.2 -11.1 E5 C4 C6 G6 F7
        E5: close -1.0 -1.0 E3 C4 F7 G6 G4
hold:
    position: 8fb38c5957
    komi: 7.5
    favourite: F4
    after:
        D4: close -7.0 -6.5 E5 E3 F4 G4 G5
        E3: close -5.1 -4.0 F4 G4 G5 F6 G3
        F4: close -0.3 -0.5 D7 F7 E3 B5 C6
second:
    position: 495f703030
    komi: 7.5
    favourite: E4
    after:
        B2: close -5.7 -6.2 E6 F5 E7 F7 F3
        E4: close -1.1 -0.8 E3 F3 D3 D7 C6
        F4: close -1.6 -1.1 D6 D3 C3 E3 F7
        G6: close -4.8 -5.0 C6 E3 D3 E4 E2
wide:
    position: 556639fee0
    komi: 5.5
    favourite: D4
    after:
        D4: close 0.1 -0.4 C4 E4 C3 D7 D6
        D6: close -0.5 -0.7 C5 E3 E4 F3 D2
        G6: close -5.1 -6.1 F3 C4 C3 C7 D7
        H2: close -7.1 -8.1 E6 D7 D6 E7 G6
