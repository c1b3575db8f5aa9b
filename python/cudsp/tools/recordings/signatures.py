# SPDX-License-Identifier: GPL-3.0-or-later
"""Files that are not raw samples whatever their names say, and that we cannot read."""

import re
import zlib
from typing import Optional

HEAD_BYTES = 512
_SIGNATURES = {
    "MATLAB": rb"MATLAB ", "Octave": rb"Octave-1-", "HDF5": rb"\x89HDF", "Parquet": rb"PAR1",
    "netCDF": rb"CDF[\x01\x02\x05]", "FITS": rb"SIMPLE  =", "TDMS": rb"TDSm",
    "pickle": rb"\x80[\x04\x05]\x95.{4}\0{4}|\x80.cnumpy",
    "BLUE": rb"BLUE(IEEE|EEEI)", "Rohde & Schwarz waveform": rb"\{TYPE:",
    "SatDump ZIQ": rb"ZIQ[_2]", "rtl_tcp": rb"RTL0\0\0\0", "VITA 49": rb"VRLP",
    "pcap": rb"(\xd4\xc3|M<)\xb2\xa1|\xa1\xb2(\xc3\xd4|<M)", "pcapng": rb"\n\r\r\n",
    "zip": rb"PK\x03\x04", "gzip": rb"\x1f\x8b\x08[\0-\x1f].{4}[\0\x02\x04]",
    "bzip2": rb"BZh\d1AY&SY", "xz": rb"\xfd7zXZ", "Zstandard": rb"\(\xb5/\xfd",
    "LZ4": rb'\x04"M\x18', "7-Zip": rb"7z\xbc\xaf", "RAR": rb"Rar!\x1a", "tar": rb".{257}ustar",
    "FLAC": rb"fLaC", "Ogg": rb"OggS", "MP3": rb"ID3[\x02-\x04]\0", "Wave64": rb"riff\.\x91",
    "AIFF": rb"FORM....AIF", "Sun audio": rb"\.snd\0", "CAF": rb"caff\0",
    # All printable, with a decimal number and a line's end; no signal keeps so narrow.
    "text": rb"(?=.*\d[.,]\d)(?=.*\n)(\xef\xbb\xbf)?[\t\r\n -~]{64,}\Z"}


def name_of(head: bytes) -> Optional[str]:
    """The type of a file that starts so, if it is one of these."""
    # SDRangel's header has no signature, but ends in a checksum.
    if len(head) >= 32 and zlib.crc32(head[:28]) == int.from_bytes(head[28:32], "little"):
        return "SDRangel"
    return next((name for name, signature in _SIGNATURES.items()
                 if re.match(signature, head, re.DOTALL)), None)
