# Written by tools/course.
approach:
    position: 453ce6c134
    komi: 51.5
    favourite: H3
    after:
        B2: close -3.7 -1.4 E5 E4 F4 F5 K3
        H3: close 0.4 1.4 L11 L10 K11 J11 J12
connect:
    position: d2088a903e
    komi: 51.5
    favourite: J4
    after:
        J4: close 0.5 1.9 L11 L10 K11 J10 K3
        K6: close -2.6 -1.1 K3 L3 J4 L4 J6
contact:
    position: ff37e00174
    komi: 33.5
    favourite: B4
    after:
        B2: close -5.9 -6.5 D4 B4 B5 E3 D7
        B4: close 1.5 0.6 D7 C5 E6 E8 G6
        D4: close 0.4 -0.6 D3 D5 B3 C2 C5
        E3: close -5.3 -5.1 D7 E8 B3 D4 C2
corner:
    position: 6070b8e64a
    komi: 52.5
    favourite: D11
    after:
        D11: close -0.2 1.3 H11 J12 G9 F7 G8
        E10: close -4.3 -2.0 D11 C11 H11 G12 G11
        G11: close -5.8 -3.0 H11 G12 H12 D11 G9
link:
    position: 5a6120ace0
    komi: 61.5
    favourite: G5
    after:
        C5: close 6.4 -3.9 G5 F6 D7 F5 F4
        G5: close 6.0 -4.1 C4 D3 C6 D7 F7
        H2: close -1.4 -8.5 C6 D7 C4 B4 D3
out:
    position: "4358663592"
    komi: 50.5
    favourite: H5
    after:
        H5: close 2.0 4.6 J9 J10 G9 H10 F7
        L8: close -4.9 -3.1 H5 G4 H4 K2 G7
        M7: close -2.7 -0.6 H5 G4 H4 J6 H6
peep:
    position: 9ec9c369b5
    komi: 122.5
    favourite: C3
    after:
        C3: close 2.2 0.0 D2 H2 F7 C7 C2
        D5: close 1.8 -1.3 D2 G3 F2 E3 G4
        E6: close -6.5 -8.8 D5 C5 C4 F6 G5
        F7: close -4.6 -6.1 D5 C5 C4 D3 C3
spread:
    position: 4dabad4415
    komi: 18.5
    favourite: E7
    after:
        B2: close -8.5 -8.1 E7 H5 G5 H4 H3
        E7: close 1.7 1.4 F3 E4 F5 D5 D6
        H2: close -4.3 -3.4 E7 E8 D8 F8 C6
