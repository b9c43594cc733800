"""The kinds of image file that pnpkit reads."""

# Of one image that is saved in several kinds, the first prints.
USUAL_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
# Beside the usual kinds, these are more often a scan's original or an animation than a card.
RARER_SUFFIXES = (".avif", ".tif", ".tiff", ".bmp", ".gif")
SUFFIXES = (*USUAL_SUFFIXES, *RARER_SUFFIXES)
# As Pillow names them. It is asked for no others, some of which it would hand to another program.
FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "TIFF", "BMP", "GIF")
