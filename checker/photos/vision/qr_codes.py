"""Read the QR codes in a screenshot or a photograph."""

import cv2
import numpy as np

from checker.photos.vision.photographs import open_photograph

_LONGEST_SIDES = (1600, 2400, 1100, 800, 3200)
"""The detector finds a dense code only at some sizes, so these are tried in turn."""
_MARGIN = 40


def qr_texts(data: bytes, name: str) -> list[str]:
    grey = np.asarray(open_photograph(data, name).convert("L"))
    for longest in _LONGEST_SIDES:
        scale = longest / max(grey.shape)
        size = [max(round(side * scale), 1) for side in reversed(grey.shape)]
        how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        # A picture that was cropped to its code has lost the white border that the detector needs.
        sized = np.pad(cv2.resize(grey, size, interpolation=how), _MARGIN, constant_values=255)
        for detector in (cv2.QRCodeDetectorAruco(), cv2.QRCodeDetector()):
            try:
                texts = list(filter(None, detector.detectAndDecodeMulti(sized)[1]))
            except (cv2.error, UnicodeDecodeError):
                continue
            if texts:
                return texts
    return []
