"""Scripts and style sheets: compressed once, and served under a hash of their content."""

import gzip
import hashlib
from functools import cache
from importlib import resources
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

PACKAGE = Path(__file__).parent
# A wheel holds static/ and templates/ inside the package; a checkout holds them at its top.
ROOT = PACKAGE if (PACKAGE / "static").is_dir() else PACKAGE.parents[1]
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

router = APIRouter(include_in_schema=False)


@cache
def files() -> dict[str, bytes]:
    folder = ROOT / "static"
    own = (path for path in sorted(folder.rglob("*")) if path.suffix in MEDIA_TYPES)
    plotly = resources.files("plotly") / "package_data" / "plotly.min.js"
    found = {path.relative_to(folder).as_posix(): path.read_bytes() for path in own}
    # The page cannot be painted until it has every style, so they travel as one file.
    styles = b"\n".join(text for name, text in found.items() if name.endswith(".css"))
    return found | {"styles.css": styles, "plotly.min.js": plotly.read_bytes()}


@cache
def fingerprint() -> str:
    return hashlib.sha256(b"".join(files().values())).hexdigest()[:12]


@cache
def compressed(name: str) -> bytes:
    return gzip.compress(files()[name], compresslevel=6)


@router.get("/static/{version}/{name:path}")
def asset(version: str, name: str, request: Request) -> Response:
    if name not in files():
        raise HTTPException(404)
    lifetime = "public, max-age=31536000, immutable" if version == fingerprint() else "no-store"
    headers = {"Cache-Control": lifetime, "Vary": "Accept-Encoding"}
    media_type = MEDIA_TYPES[Path(name).suffix]
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(files()[name], 200, headers, media_type)
    return Response(compressed(name), 200, headers | {"Content-Encoding": "gzip"}, media_type)
