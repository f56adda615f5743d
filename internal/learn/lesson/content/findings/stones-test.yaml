# Written by tools/course.
hold:
    position: f9eb0f93d2
    komi: 2.5
    favourite: H5
    after:
        F8: close -16.4 -11.3 H2 H4 G2 F3 F1
        H5: close 0.0 0.4 B4 F8 B7 B6 D8
        J6: close -20.0 -16.0 H4 H5 G4 F4 H3
