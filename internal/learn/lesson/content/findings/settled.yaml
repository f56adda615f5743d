# Written by tools/course.
alive:
    position: 527abb7685
    komi: 6.5
    favourite: G3
    after:
        A4: close -7.0 -7.0 G3 D8 H4 H5 F8
        G3: close 0.3 0.2 F8 G8 G2 H2 F2
caught:
    position: d650766fb3
    komi: 0.5
    favourite: D7
    after:
        A2: close -10.2 -10.3 C7 B7 C8 F6 F7
        D1: close -8.8 -8.7 C7 B7 B8 D7 C8
        D7: close -0.3 -0.1 E8 F4 G4 D8 D9
caught-again:
    position: 4bc25efe24
    komi: 9.5
    favourite: B9
    after:
        A2: close -10.6 -10.9 M10 L10 M9 M11 M8
        B9: close -0.2 -0.3 C11 D9 E9 D8 E8
        C1: close -11.0 -11.4 M10 L7 K6 L11 J11
        C8: close -0.6 -0.4 C9 D8 B8 B7 B9
lost:
    position: fd8e3b0e13
    komi: -8.5
    favourite: D8
    after:
        A3: close -8.1 -9.3 G3 F3 G4 F4 F2
        B1: close -8.4 -9.3 G3 F3 F2 D8 D7
        D8: close -0.2 -0.4 D7 F2 E8 F8 F7
lost-again:
    position: e62616e7ce
    komi: -17.5
    favourite: F11
    after:
        A2: close -11.4 -12.8 L6 M5 F11 G10 F10
        D1: close -11.6 -13.0 L6 M5 H11 C11 C10
        F11: close -0.3 -0.2 L10 L11 L9 M11 M4
not-yet:
    position: 3b7c9f13fd
    komi: 7.5
    favourite: B1
    after:
        B1: close -2.2 -1.5 F6 G6 E8 D8 F8
        D8: close -10.3 -10.7 B1 C8 F6 G6 G2
        F2: close -12.4 -12.6 B1 D8 F6 F5 E6
roomy:
    position: bd0a567fe2
    komi: 3.5
    favourite: E6
    after:
        B2: close -8.6 -10.3 L6 M5 L10 L11 L9
        E1: close -7.4 -8.2 L6 M5 H10 C11 D11
        E6: close -0.2 -0.5 G6 E8 E5 F10 L6
        G11: close -0.9 -0.6 L6 M5 J6 J3 E11
