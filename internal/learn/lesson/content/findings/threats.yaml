# Written by tools/course.
atari:
    position: d2018e9be5
    komi: 7.5
    favourite: E7
    after:
        A1: glance -29.1 -25.3 E7
        A2: glance -24.9 -22.8 E7
        A3: glance -24.3 -23.9 E7
        A4: glance -23.4 -23.1 E7
        A5: glance -23.4 -24.5 E7
        A6: glance -24.5 -24.4 E7
        A7: glance -25.3 -26.0 E7
        A8: glance -26.1 -23.7 E7
        A9: glance -29.7 -25.9 E7
        B1: glance -24.8 -23.7 E7
        B2: glance -20.2 -20.0 E7
        B3: glance -18.1 -16.8 E7
        B4: glance -18.0 -18.4 E7
        B5: glance -17.4 -15.7 E7
        B6: glance -19.1 -19.6 E7
        B7: glance -21.3 -21.9 E7
        B8: glance -22.9 -21.7 E7
        B9: glance -25.0 -24.1 E7
        C1: glance -25.4 -22.6 E7
        C2: glance -18.9 -17.5 E7
        C3: glance -16.0 -14.4 E7
        C4: glance -16.2 -14.8 E7
        C5: glance -19.7 -19.1 E7
        C6: glance -21.8 -20.4 E7
        C7: glance -14.0 -14.5 E7
        C8: glance -19.1 -19.7 E7
        C9: glance -24.9 -25.3 E7
        D1: glance -24.0 -22.4 E7
        D2: glance -17.3 -16.3 E7
        D3: glance -15.7 -13.2 E7
        D4: glance -16.9 -17.7 E7
        D7: glance -13.8 -17.9 E7
        D8: glance -15.1 -15.8 E7
        D9: glance -21.6 -22.3 E7
        E1: glance -24.5 -23.3 E7
        E2: glance -17.7 -16.2 E7
        E3: glance -16.8 -12.7 E7
        E4: glance -17.3 -16.2 E7
        E7: close 1.1 1.0 H5 D7 H7 D3 C3
        E8: glance -14.3 -14.1 E7
        E9: glance -23.3 -23.1 E7
        F1: glance -24.6 -22.0 E7
        F2: glance -17.6 -16.8 E7
        F3: glance -16.6 -15.4 E7
        F8: glance -20.6 -20.6 E7
        F9: glance -22.7 -21.0 E7
        G1: glance -24.1 -23.7 E7
        G2: glance -19.2 -18.7 E7
        G3: glance -15.3 -15.5 E7
        G4: glance -18.3 -15.9 E7
        G5: glance -10.0 -11.1 E7
        G8: glance -21.9 -21.0 E7
        G9: glance -24.2 -25.2 E7
        H1: glance -24.9 -23.0 E7
        H2: glance -22.3 -20.5 E7
        H3: glance -18.1 -17.9 E7
        H4: glance -16.1 -15.0 E7
        H5: glance -13.5 -12.0 E7
        H6: glance -10.8 -10.3 E7
        H7: glance -19.8 -17.3 E7
        H8: glance -19.6 -18.4 E7
        H9: glance -23.9 -23.6 E7
        J1: glance -28.6 -27.6 E7
        J2: glance -24.6 -22.9 E7
        J3: glance -23.9 -22.8 E7
        J4: glance -23.0 -21.3 E7
        J5: glance -20.1 -21.2 E7
        J6: glance -23.2 -21.7 E7
        J7: glance -23.1 -20.3 E7
        J8: glance -23.4 -22.8 E7
        J9: glance -29.5 -26.1 E7
cut:
    position: 9561a37c8d
    komi: 11.5
    favourite: F5
    after:
        F2: close -7.3 -6.6 F5 D7 H5 E8 D6
        F5: close 1.1 -0.0 B2 D7 D6 E7 G5
        G6: close -8.6 -8.9 F5 D7 G5 H5 H6
first-line:
    position: 2d1da0e73d
    komi: -0.5
    favourite: E4
    after:
        D2: close -7.9 -5.2 E4 F3 C2 E5 E6
        E4: close -0.1 -0.5 B4 F7 E6 G7 G6
        E5: close -0.7 -0.3 E6 B3 B2 B5 A3
        F1: close -10.5 -9.0 E4 F3 B4 E5 E6
follow:
    position: b1efd4d1e6
    komi: -14.5
    favourite: H3
    after:
        C1: close -7.1 -6.7 H3 D6 E6 D8 C5
        H3: close 2.3 2.4 H4 J3 H1 H2 C5
peep:
    position: b8f4d8384f
    komi: -6.5
    favourite: D5
    after:
        C4: close -14.1 -13.2 D5 C5 D3 G4 G5
        D5: close 0.8 -0.3 C4 C8 G5 G6 H6
        G4: close -11.7 -11.2 D5 G6 G3 F3 H4
push:
    position: 83a7eef9f1
    komi: 12.5
    favourite: E6
    after:
        A1: glance -23.4 -21.6 E6
        A2: glance -19.9 -18.6 E6
        A3: glance -17.1 -16.7 E6
        A4: glance -15.0 -15.8 E6
        A5: glance -14.9 -15.5 E6
        A6: glance -15.6 -15.5 E6
        A7: glance -16.9 -16.5 E6
        A8: glance -16.9 -15.6 E6
        A9: glance -25.6 -21.0 E6
        B1: glance -20.5 -17.2 E6
        B2: glance -15.1 -13.6 E6
        B3: glance -11.3 -10.7 E6
        B4: glance -7.7 -8.7 E6
        B5: glance -7.9 -8.5 D5
        B6: glance -10.7 -12.0 E6
        B7: glance -16.8 -16.2 E6
        B8: glance -18.7 -16.7 E6
        B9: glance -16.9 -16.7 E6
        C1: glance -19.2 -18.3 E6
        C2: glance -12.8 -11.9 E6
        C3: glance -9.7 -8.0 E6
        C4: glance -6.7 -6.0 E6
        C5: glance -7.6 -7.2 E6
        C6: glance -12.5 -10.1 E6
        C9: glance -20.5 -18.7 E6
        D1: glance -17.0 -16.4 E6
        D2: glance -10.1 -11.1 E6
        D3: glance -6.9 -7.8 E6
        D4: glance -6.4 -4.2 D5
        D5: glance -8.8 -4.1 E6
        D8: glance -14.3 -12.5 E6
        D9: glance -17.4 -16.2 E6
        E1: glance -15.5 -16.0 E6
        E2: glance -9.5 -8.7 E6
        E3: glance -11.7 -7.4 E4
        E4: close -3.4 -1.1 E6 E3 D4 B4 D3
        E6: close 7.3 1.9 F6 E4 D5 C6 C5
        E8: glance -16.7 -13.9 E6
        E9: glance -18.8 -14.8 E6
        F1: glance -15.1 -15.1 E6
        F2: glance -8.2 -7.5 E6
        F3: glance -7.3 -5.7 E6
        F6: glance -15.5 -13.6 E6
        F7: glance -14.2 -13.2 E6
        F8: glance -15.2 -14.4 E6
        F9: glance -18.4 -16.1 E6
        G1: glance -16.3 -15.2 E6
        G2: glance -7.1 -4.2 E6
        G3: close -7.0 -3.4 E6 C4 F3 G2 F2
        G6: glance -21.8 -18.3 E6
        G8: glance -19.5 -17.3 E6
        G9: glance -20.3 -18.8 E6
        H1: glance -17.1 -15.9 E6
        H2: glance -10.6 -8.6 E6
        H3: glance -10.5 -8.0 E6
        H5: glance -20.8 -19.0 E6
        H8: glance -16.8 -15.2 E6
        H9: glance -21.0 -17.9 E6
        J1: glance -24.5 -20.8 E6
        J2: glance -17.6 -14.6 E6
        J3: glance -16.9 -16.4 E6
        J4: glance -23.1 -20.1 E6
        J5: glance -19.7 -16.6 E6
        J6: glance -18.6 -16.6 E6
        J7: glance -16.0 -13.6 E6
        J8: glance -18.7 -15.0 E6
        J9: glance -23.0 -19.9 E6
second-line:
    position: b6c6be70e4
    komi: 5.5
    favourite: F3
    after:
        F3: close -0.7 -0.2 F4 E3 E4 D3 C3
        L2: close -3.4 -4.9 F10 G10 F9 E11 D11
