"""A press and its paper, as a colour profile describes them."""

from functools import cached_property
from io import BytesIO
from itertools import product
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from PIL import Image, ImageCms

from pnpkit.drawing.colours import Colour
from pnpkit.problems import CallError

_PROFILES = Path(__file__).parent / "profiles"
_MOST_PROFILE_BYTES = 50_000_000


class Cmyk(NamedTuple):
    """Each ink from 0 to 255."""

    cyan: int
    magenta: int
    yellow: int
    black: int

    @property
    def total(self) -> float:
        """In per cent, so 400 at most."""
        return 100 * sum(self) / 255


class PressCondition(Struct, frozen=True, eq=False, dict=True):
    """`registered` is its name in the ICC's registry, if it has one. `stated_limit` is the most ink, in per cent."""

    profile: bytes
    registered: str = ""
    stated_limit: int | None = None

    @cached_property
    def name(self) -> str:
        return ImageCms.getProfileDescription(self._opened).strip() or "Custom"

    @property
    def version(self) -> int:
        return self.profile[8]

    @cached_property
    def ink_limit(self) -> int:
        """As stated, or else the most that the profile gives to any dark colour."""
        darks = (Colour(*channels) for channels in product(range(0, 97, 16), repeat=3))
        return self.stated_limit or round(max(self.inks(colour).total for colour in darks))

    def separated(self, image: Image.Image) -> Image.Image:
        return self._to_inks.apply(image.convert("RGB"))

    def inks(self, colour: Colour) -> Cmyk:
        if colour not in self._known:
            self._known[colour] = Cmyk(*self.separated(Image.new("RGB", (1, 1), colour[:3])).tobytes())
        return self._known[colour]

    def seen(self, inks: Cmyk) -> Colour:
        """How these inks look on the paper, to an eye that is used to its white and its black."""
        return Colour(*self._to_screen.apply(Image.new("CMYK", (1, 1), inks)).tobytes())

    @cached_property
    def _known(self) -> dict[Colour, Cmyk]:
        return {}

    @cached_property
    def _opened(self) -> ImageCms.ImageCmsProfile:
        return ImageCms.ImageCmsProfile(BytesIO(self.profile))

    @cached_property
    def _to_inks(self) -> ImageCms.ImageCmsTransform:
        return _transform(_screen(), self._opened, "RGB", "CMYK")

    @cached_property
    def _to_screen(self) -> ImageCms.ImageCmsTransform:
        return _transform(self._opened, _screen(), "CMYK", "RGB")


def swop() -> PressCondition:
    return PressCondition((_PROFILES / "swop.icc").read_bytes(), "CGATS TR 003", 240)


def fogra39() -> PressCondition:
    return PressCondition((_PROFILES / "fogra39.icc").read_bytes(), "FOGRA39", 300)


def from_file(file: Path) -> PressCondition:
    """Raises CallError unless it is the profile of a press with four inks."""
    remedy = "ask the printer for their CMYK output profile, an .icc or .icm file"
    try:
        if file.stat().st_size > _MOST_PROFILE_BYTES:
            raise CallError(f"{file} is too large to be a colour profile: {remedy}")
        condition = PressCondition(file.read_bytes())
        if condition.profile[36:40] != b"acsp":
            raise CallError(f"{file} is not a colour profile: {remedy}")
        if condition.profile[12:20] != b"prtrCMYK":
            raise CallError(f"{file} is not the profile of a CMYK press: {remedy}")
        condition.seen(condition.inks(Colour(128, 128, 128)))
    except (OSError, ImageCms.PyCMSError) as failure:
        raise CallError(f"{file} can't be read as a colour profile ({failure}): {remedy}") from None
    return condition


def _screen() -> ImageCms.ImageCmsProfile:
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))


def _transform(
    source: ImageCms.ImageCmsProfile, target: ImageCms.ImageCmsProfile, source_mode: str, target_mode: str
) -> ImageCms.ImageCmsTransform:
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(source, target, source_mode, target_mode, intent, flags)
