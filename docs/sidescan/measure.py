"""Prints the side-scan table of docs/sonar.md.

    clast sonar docs/sidescan/mast.yaml -o mast
    gdal_translate -of ENVI mast/sonar.tif mast.raw
    python3 docs/sidescan/measure.py starboard.npy mast.raw

starboard.npy holds the recording's raw amplitudes: 461 pings of 1,024 samples.
"""
import sys

import numpy as np

SAMPLE_M, PIXEL_M, PINGS, ALTITUDE_M = 0.029, 0.08, 461, 4.6
# Pings of the recording: before the wreck, up to its mast, in the mast's shadow, and past it.
LEAD_IN, OPEN, MAST, BEYOND = slice(0, 150), slice(0, 355), slice(365, 370), slice(380, 461)


def recorded(path):
    """Gives levels in dB, each column's slant range, and each ping's altitude."""
    level = 20 * np.log10(np.maximum(np.load(path).astype(float), 1))[:, 20:1020]
    slant = SAMPLE_M * np.arange(20, 1020)
    smooth = np.apply_along_axis(np.convolve, 1, level, np.ones(5) / 5, "same")
    return level, slant, slant[np.argmax(smooth > 62, axis=1)]


def drawn(path):
    """Takes Lambert's law out, as sonar.png does, and as a recorder's gain roughly does."""
    level = np.fromfile(path, np.float32).reshape(PINGS, -1).astype(float)
    slant = np.hypot(PIXEL_M * (np.arange(level.shape[1]) + 0.5), ALTITUDE_M)
    return level + 20 * np.log10(slant / ALTITUDE_M), slant, np.full(PINGS, ALTITUDE_M)


def without_trend(values, degree):
    x = np.linspace(-1, 1, len(values))
    return values - np.polynomial.polynomial.polyval(x, np.polynomial.polynomial.polyfit(x, values, degree)).T


def traits(level, slant, altitude):
    def part(pings, near, far):
        return level[pings][:, (near <= slant) & (slant < far)]

    def at_angles(low, high):
        angle = np.degrees(np.arccos(np.minimum(altitude[LEAD_IN, None] / slant, 1)))
        return level[LEAD_IN][(low <= angle) & (angle < high)].mean()

    def grain(near, far):
        return without_trend(part(BEYOND, near, far).T, 2).T

    def lagged(a):
        return np.corrcoef(a[1:].ravel(), a[:-1].ravel())[0, 1]

    def shadow(near, far):
        return part(MAST, near, far).mean() - (part(slice(345, 358), near, far).mean() + part(slice(377, 390), near, far).mean()) / 2

    gain = without_trend(part(OPEN, 18, 29).mean(axis=1), 3)
    return {
        "nadir, dB": at_angles(10, 25) - at_angles(50, 60),
        "σ of the pings' gain, dB": gain.std(),
        "σ of its steps, dB": np.diff(gain).std(),
        "correlation of pings at 9-14 m": lagged(grain(9, 14)),
        "correlation of pings at 24-29 m": lagged(grain(24, 29)),
        "shadow at 17-20 m, dB": shadow(17, 20),
        "shadow at 26-29 m, dB": shadow(26, 29),
        "σ of the bed at 9-14 m, dB": grain(9, 14).std(),
        "σ of the bed at 24-29 m, dB": grain(24, 29).std(),
        "correlation across the track": lagged(grain(9, 29).T),
    }


real, ours = traits(*recorded(sys.argv[1])), traits(*drawn(sys.argv[2]))
for name in real:
    print(f"{name:34} {real[name]:7.2f} {ours[name]:7.2f}")
