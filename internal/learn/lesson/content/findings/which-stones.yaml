# Written by tools/course.
corner-stone:
    position: 32d0c7092a
    komi: -2.5
    favourite: H11
    after:
        C11: close -8.3 -8.4 G11 F10 G10 F8 D5
        H11: close 0.7 0.1 K12 L6 L8 K8 K9
cutting:
    position: 2af5d32235
    komi: 25.5
    favourite: F4
    after:
        A4: close -46.5 -51.9 F4 C6 B6 B7 A3
        F4: close -0.5 -0.2 G5 F8 G8 G3 C8
edge-stone:
    position: 9d00fcd964
    komi: -17.5
    favourite: H3
    after:
        C2: close 0.8 0.1 D2 H3 B2 A2 H2
        H3: close -0.1 0.2 H2 G4 F2 B6 B2
        J7: close -17.6 -7.3 B6 J8 G8 H3 H2
rescue:
    position: ea838cfeb2
    komi: -8.5
    favourite: F6
    after:
        A1: glance -28.7 -30.9 F6
        A2: glance -29.2 -31.3 F6
        A3: glance -30.1 -31.4 F6
        A4: glance -28.8 -28.9 F6
        A5: glance -28.9 -28.5 F6
        A6: glance -27.7 -29.8 F6
        A7: glance -28.6 -30.4 F6
        A8: glance -26.3 -26.1 F6
        A9: glance -28.4 -29.3 F6
        B1: glance -28.7 -29.8 F6
        B2: glance -27.3 -27.2 F6
        B3: glance -27.0 -26.2 F6
        B4: glance -27.2 -27.1 F6
        B5: glance -25.7 -27.1 F6
        B6: glance -25.4 -24.0 F6
        B7: glance -25.1 -24.9 F6
        B8: glance -24.7 -23.6 F6
        B9: glance -26.4 -27.5 F6
        C1: glance -29.5 -29.0 F6
        C2: glance -23.6 -26.1 F6
        C8: glance -22.0 -18.1 F6
        C9: glance -28.3 -28.0 F6
        D1: glance -28.4 -29.3 F6
        D8: glance -24.6 -20.4 F6
        D9: glance -24.5 -22.6 F6
        E1: glance -27.7 -26.6 F6
        E8: glance -22.4 -19.0 F6
        E9: glance -24.9 -24.0 F6
        F1: glance -25.4 -21.3 F6
        F6: close 0.1 -0.5 B5 H2 F7 F8 G7
        F7: glance -12.0 -8.6 F6
        F8: glance -17.2 -16.4 F6
        F9: glance -22.6 -22.3 F6
        G1: glance -24.8 -23.6 F6
        G6: glance -12.0 -9.8 F6
        G7: glance -14.3 -12.3 F6
        G8: glance -17.0 -15.9 F6
        G9: glance -23.0 -24.9 F6
        H1: glance -27.6 -26.7 F6
        H2: glance -17.9 -16.2 F6
        H3: glance -25.6 -24.6 F6
        H4: glance -23.3 -21.6 F6
        H5: glance -22.0 -22.3 F6
        H6: glance -18.2 -18.3 F6
        H7: glance -17.4 -16.6 F6
        H8: glance -15.6 -16.5 F6
        H9: glance -24.9 -23.3 F6
        J1: glance -29.7 -27.5 F6
        J2: glance -28.1 -23.4 F6
        J3: glance -26.3 -25.6 F6
        J4: glance -24.3 -26.1 F6
        J5: glance -22.9 -22.8 F6
        J6: glance -24.4 -24.0 F6
        J7: glance -24.5 -24.7 F6
        J8: glance -26.0 -24.1 F6
        J9: glance -28.7 -29.2 F6
small-capture:
    position: e215a9dbe1
    komi: 4.5
    favourite: H4
    after:
        C5: close -5.6 -3.3 E8 H4 H3 F8 H5
        H4: close 2.0 0.5 H3 D8 C5 D2 H5
two-ataris:
    position: 4dda9565cd
    komi: -5.5
    favourite: G5
    after:
        D6: close -8.0 -5.8 G5 C4 C3 D4 D3
        G5: close -0.5 0.1 D6 E4 D4 E3 D3
two-stones:
    position: 60bf515113
    komi: -0.5
    favourite: E8
    after:
        C5: close -8.1 -5.1 D2 H5 G4 J4 D8
        E8: close -1.4 -0.4 F8 F9 G9 E9 D2
