# Written by tools/course.
anywhere:
    position: 9b8a1d808f
    komi: 18.5
    favourite: D7
    after:
        A1: glance -20.7 -20.8 C7
        A2: glance -12.2 -12.9 C7
        A3: glance -13.7 -13.8 C7
        A4: glance -12.0 -11.6 B5
        A5: glance -13.6 -12.8 C7
        A6: glance -14.5 -14.3 C7
        A7: glance -15.4 -14.9 C7
        A8: glance -14.6 -13.4 C7
        A9: glance -20.7 -20.4 C7
        B1: glance -14.7 -13.7 C7
        B2: glance -7.3 -8.2 C7
        B3: glance -9.1 -8.5 C7
        B5: glance -7.2 -5.6 C7
        B6: glance -10.8 -8.8 C7
        B7: glance -8.1 -7.1 F5
        B8: glance -11.7 -9.4 C7
        B9: glance -15.8 -13.7 C7
        C1: glance -15.6 -15.7 C7
        C2: glance -11.3 -9.0 C7
        C3: glance -7.4 -6.3 C7
        C6: glance -10.2 -10.2 D8
        C7: close -5.6 -5.6 F5 D3 G5 H5 H4
        C8: close -1.4 -2.1 F5 G5 D7 C7 F4
        C9: glance -15.4 -15.8 C7
        D1: glance -14.7 -12.5 C7
        D3: glance -5.4 -5.1 C7
        D4: glance -9.8 -7.2 C7
        D6: glance -10.0 -8.1 D7
        D7: close 3.7 3.1 D6 C6 C7 C8 B7
        D8: close -12.8 -7.0 C7 D7 D6 C6 C8
        D9: glance -15.2 -15.3 F5
        E1: glance -13.9 -14.1 C7
        E2: glance -8.3 -7.7 C7
        E3: glance -12.2 -11.3 C7
        E5: glance -12.2 -10.9 C7
        E7: glance -11.6 -9.3 D6
        E9: glance -15.4 -16.0 C7
        F1: glance -14.8 -15.7 C7
        F2: glance -11.9 -10.9 C7
        F3: glance -13.3 -13.3 C7
        F4: glance -14.4 -13.6 C7
        F5: glance -14.2 -12.2 C7
        F6: glance -11.9 -11.3 D8
        F9: glance -16.6 -16.9 C7
        G1: glance -16.6 -16.6 C7
        G2: glance -14.3 -15.0 C7
        G4: glance -15.3 -13.9 C7
        G5: glance -15.1 -14.3 C7
        G9: glance -16.5 -17.0 C7
        H1: glance -16.9 -18.8 C7
        H2: glance -16.3 -16.6 C7
        H3: glance -16.5 -16.9 C7
        H4: glance -15.7 -13.9 C7
        H5: glance -15.6 -14.9 C7
        H6: glance -14.9 -13.6 C7
        H7: glance -13.3 -13.7 C7
        H8: glance -10.6 -8.5 C7
        H9: glance -15.7 -16.8 C7
        J1: glance -19.6 -21.0 C7
        J2: glance -18.2 -18.5 C7
        J3: glance -17.4 -17.2 C7
        J4: glance -18.0 -18.2 C7
        J5: glance -16.8 -17.9 C7
        J6: glance -16.0 -16.6 C7
        J7: glance -15.5 -15.2 C7
        J8: glance -16.2 -15.5 C7
        J9: glance -19.6 -21.4 C7
apart:
    position: 4d722ee764
    komi: 55.5
    favourite: H6
    after:
        G2: close -12.9 -10.8 H6 J12 K12 H12 F3
        G7: close -10.3 -9.4 H6 G4 F4 H4 F6
        H6: close 1.3 1.5 D3 D4 E2 D2 G7
base:
    position: 2c6a1d65f6
    komi: -5.5
    favourite: L12
    after:
        F11: close -4.2 -3.6 L12 M12 M11 L10 M13
        H10: close -4.1 -2.3 L12 M12 M11 L10 M13
        L12: close 0.3 0.6 E12 G5 E6 C3 D3
cap:
    position: baf615ee9a
    komi: 60.5
    favourite: G6
    after:
        F2: close -8.2 -6.5 G7 G6 F6 F5 H6
        G6: close 1.3 1.7 H8 J7 K11 K10 J12
        J3: close -7.4 -8.2 F6 F5 E2 D2 D3
distance:
    position: f0dad248b7
    komi: 56.5
    favourite: G6
    after:
        E2: close -5.9 -5.2 F6 F10 E7 F11 F12
        G3: close -8.5 -8.1 G4 G2 G7 E7 F7
        G6: close 1.6 2.1 J10 H10 H11 J9 F6
enclose:
    position: d77ba278e9
    komi: 11.5
    favourite: K8
    after:
        F11: close -2.6 -3.5 K9 L7 D9 L9 M9
        K8: close -0.2 -0.9 N13 C6 D6 C7 B5
        N13: close -12.4 -10.7 L8 L7 K9 K7 J9
large-board:
    position: 0ff7f9f251
    komi: -4.5
    favourite: B6
    after:
        B6: close 0.9 -0.1 E2 F15 P3 R7 Q14
        E13: close -6.5 -5.8 B6 C7 B7 B8 P18
        R8: close -5.0 -4.3 B6 C7 B7 B8 R6
pincer:
    position: 92c856c813
    komi: 34.5
    favourite: H6
    after:
        G2: close -6.5 -6.8 H2 J2 F2 E2 H6
        H3: close -2.9 -3.7 H6 G5 G6 F5 F6
        H5: close 1.3 1.3 J6 H6 E2 D3 J5
        H6: close 1.2 1.3 J6 H5 E2 F2 F3
