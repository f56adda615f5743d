package main

// Training spends its time in the functions below, or in their twins for AVX2.
var (
	gather       = gatherPlain
	scatter      = scatterPlain
	addScaled    = addScaledPlain
	addRectified = addRectifiedPlain
	gate         = gatePlain
	dot          = dotPlain
)

// gatherPlain adds to sum the image of each of some rows.
func gatherPlain(sum *vector, rows *table, which []uint16, images *rowMap) {
	for _, row := range which {
		addScaledPlain(sum, &rows[images[row]], 1)
	}
}

// scatterPlain adds change to the image of each of some rows.
func scatterPlain(change *vector, rows *table, which []uint16, images *rowMap) {
	for _, row := range which {
		addScaledPlain(&rows[images[row]], change, 1)
	}
}

func addScaledPlain(sum, v *vector, scale float32) {
	for u, x := range v {
		sum[u] += scale * x
	}
}

func addRectifiedPlain(sum, v *vector, scale float32) {
	for u, x := range v {
		sum[u] += scale * max(x, 0)
	}
}

// gatePlain sets out to v, but to 0 wherever open is not positive.
func gatePlain(out, v, open *vector) {
	for u, x := range v {
		if out[u] = 0; open[u] > 0 {
			out[u] = x
		}
	}
}

func dotPlain(v, w *vector) (sum float32) {
	for u, x := range v {
		sum += x * w[u]
	}
	return sum
}
