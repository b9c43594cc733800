"""PDF viewers blend the colour of hidden pixels into a picture's edge, so black ones give it a grey fringe."""

from PIL import Image, ImageFilter

# A screen shows about this many of the pixels as one.
_SPREAD = 8


def without_fringe(image: Image.Image) -> Image.Image:
    """Give hidden pixels the colours beside them. An image that has none is returned itself."""
    if image.mode != "RGBA" or not (alpha := image.getchannel("A")).histogram()[0]:
        return image
    weighted = image.convert("RGBa")
    far = weighted.reduce(_SPREAD).filter(ImageFilter.BoxBlur(1)).convert("RGBA")
    spread = far.resize(image.size, Image.Resampling.NEAREST)
    for nearer in (weighted.filter(ImageFilter.BoxBlur(1)).convert("RGBA"), image):
        spread.paste(nearer, mask=nearer.getchannel("A").point(lambda level: 255 if level else 0))
    spread.putalpha(alpha)
    return spread
