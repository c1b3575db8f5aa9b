# SPDX-License-Identifier: GPL-3.0-or-later
import contextlib
import io
from pathlib import Path

import numpy as np
from gnuradio import cudsp
from gnuradio.cudsp.tools import profiles
from gnuradio.cudsp.tools.channel.flags import make_link, make_parser

import qa_support as qa
from qa_support.tools import ToolCase

HEADER = "delay_ns,power_db"
TDL_D = list(zip([0, 0.035, 0.612, 1.363, 1.405, 1.804, 2.596, 1.775, 4.042, 7.937, 9.424,
                  9.708, 12.525],
                 [-13.5, -18.8, -21, -22.8, -17.9, -20.1, -21.9, -22.9, -27.8, -23.6, -24.8,
                  -30, -27.7]))


class ProfileCase(ToolCase):
    def read(self, text, **options):
        Path("paths.csv").write_bytes(text.encode() if isinstance(text, str) else text)
        return profiles.read(Path("paths.csv"), **options)

    def assert_reads(self, text, delays_ns=(0, 1730), powers_db=(0, -1.5), k_factor_db=None,
                     given=None, **options):
        with self.subTest(text):
            profile = self.read(text, k_factor_db=given, **options)
            np.testing.assert_allclose(np.array(profile.delays) * 1e9, delays_ns, rtol=1e-12)
            np.testing.assert_allclose(profile.powers_db, powers_db, atol=1e-4)
            self.assertAlmostEqual(profile.k_factor_db, k_factor_db)

    def assert_all_refused(self, cases, **options):
        for pattern, text in cases:
            with self.subTest(text):
                self.assert_refuses(f"paths.csv: .*{pattern}", self.read, text, **options)


class Text(ProfileCase):
    def test_encodings(self):
        text = "Delay (\u00b5s);Power (dB)\r\n0;0\r\n1,73;\u20131,5\r\n"
        for encoding in ("utf-8", "utf-8-sig", "cp1252", "utf-16"):
            self.assert_reads(text.encode(encoding))
        self.assert_reads(("\ufeff" + text).encode("utf-16-be"))
        self.assert_all_refused([("not text", b"PK\3\4\0\0"), ("empty", b""),
                                 ("over 1 MiB", b"0,0\n" * 2**19), ("lines", b"0,0\n" * 5000),
                                 ("no unit", "Delay (?s),Power (dB)\n0,0\n1,-3\n")])

    def test_layouts(self):
        for text in [f"{HEADER}\n0,0\n1730,-1.5",
                     "Delay, power, by path\n\nTap,Relative power [dB],Delay [s],\n"
                     "1,0.0,0,\n\n2, \u22121.5 ,1.73E-06,\n",
                     'sep=,\n"delayUs","powerDb"\n"0","0"\n"1,73","-1,5"\n',
                     "# measured\rdelay/ns\tgain\r0\t0\r1730\t-1.5\r",
                     f"# {HEADER}\n0,0 # direct\n# 30,-1\n1730,-1.5\n",
                     "#,Delay,Power\n-,[ns],[dB]\n1,0,0\n2,1730,-1.5\n",
                     f"{HEADER}\n0,0\n{HEADER}\n1730,-1.5\n",
                     ";Delay (ns);Power (dB)\n;0;0\n;1730;-1,5\n;;\nSource: a drive test\n",
                     "# delay_s power_db\n0.000e+00 0.000e+00\n1.730e-06 -1.500e+00\n",
                     "# power_db delay_ns\n0,0\n-1.5,1730\n",
                     f"# {HEADER}\n0 0\n1730 -1.5\n",
                     "delay_ns\tpower_db\n0\t\t0\n1730\t-1.5\n",
                     "Path Delay (ns)   Path Gain (dB)\n   0     0\n1730  -1,5\n",
                     "Delay Power\n(ns) (dB)\n0 0\n1730 -1.5\n",
                     "Excess tap delay\n[ns]\nRelative power\n[dB]\n0 0.0\n1730 \u2013 1.5\n",
                     "Excess tap delay\n[ns]\tRelative power\n[dB]\n0\t0.0\n1730\t-1.5\n",
                     "| Delay (ns) | Power (dB) |\n|---|--:|\n| 0 | 0 |\n| 1730 | -1.5 |\n",
                     "Two paths\nDelay (ns),0,1730\nPower (dB),0,-1.5\n"]:
            self.assert_reads(text)
        self.assert_reads("0,0\n1.730,-1.5\n", delay_unit="us")
        self.assert_reads("0 0\n1730 -1.5\n", delay_unit="ns")
        self.assert_all_refused([("line 2 has 3 cells", f"{HEADER}\n0,-1,5\n"),
                                 ("line 3 has 3 cells", "delay_ns power_db\n0 0\n1 730 -3\n"),
                                 ("line 3: power_db is ''", f"{HEADER}\n0,0\n5\n"),
                                 ("no paths", f"{HEADER}\n")])

    def test_numbers(self):
        for row in ["1730;\u20141.5", "1730;\uf02d1.5", "1\u00a0730;-1,5", "1'730;[-1.5]",
                    "1.730,0;-1,5", "1,730.0;-1.5", "1.730;-1,5", "1,730;-1.5", "1730;-1,500",
                    "1.73 \u03bcs;-1.5 dB", "1730;(1.5)", "1730;1,5-"]:
            self.assert_reads(f"delay_ns;power_db\n0;0\n{row}\n")
        self.assert_reads("delay_us;power_db\n0;0\n1,730;-1,5\n")
        self.assert_reads("delay_us;power_db\n0;0\n1.730;-3\n", powers_db=[0, -3])
        self.assert_reads(f"{HEADER}\n0,0\n1.730,-1.5\n", [0, 1.73])
        self.assert_reads(f"{HEADER}\n0.5,0\n310,0\n1.730,0\n", [0.5, 310, 1.73], [0, 0, 0])
        self.assert_all_refused([
            ("line 4: .* could be 1730", "delay_ns;power_db\n0;0\n310;-1\n1.730;-3\n"),
            ("line 4: .* could be 1730", f"{HEADER}\n0,0\n310,-1.5\n1.730,-3\n"),
            ("line 4: .* could be 1500", "delay_us\tpower_db\n0\t0\n500\t-1\n1.500\t-3\n"),
            ("line 3: .* could be 1730", "delay_ns;power_db\n0;0\n1.730;-3\n"),
            ("line 3: .* could be 1730", "delay_us;power_db\n0;0\n1.730;-1,5\n"),
            ("line 2: delay_ns is '#DIV/0!'", f"{HEADER}\n#DIV/0!,0\n5,-1\n"),
            ("line 3: .* must be a number", f"{HEADER}\n0,0\n30\u00b9,-1\n"),
            ("line 3: .* 0 or more", f"{HEADER}\n0,0\n-5,-1\n")])


class Columns(ProfileCase):
    def test_delays(self):
        for title in ("Delay(s) in micro seconds", "Tap's delay (\uf06ds)", "\u03c4 [usec]"):
            self.assert_reads(f"{title},power_db\n0,0\n1.73,-1.5\n")
        both = "Normalized delay,Delay (ns),power_db\n0,0,0\n17.3,1730,-1.5\n"
        self.assert_reads(both)
        self.assert_reads(both, [0, 173], delay_spread=1e-8)
        self.assert_all_refused([
            ("no unit", "delay,power_db\n0,0\n5,-1\n"),
            ("no unit", "Delay (10 ns),power_db\n0,0\n5,-1\n"),
            ("no unit", "Normalized delay (DS = 100 ns),power_db\n0,0\n5,-1\n"),
            ("2 columns for the delay", f"{HEADER},{HEADER}\n0,0,0,0\n5,-1,7,-2\n")])
        self.assert_all_refused([("--delay-unit is us", f"{HEADER}\n0,0\n")], delay_unit="us")
        self.assert_all_refused([("does not apply", f"{HEADER}\n0,0\n")], delay_spread=1e-7)

    def test_powers(self):
        for titles, first, second in [
                ("power_linear", 1, 0.70795), ("Power (mW)", 1, 0.70795),
                ("Amplitude (linear)", 1, 0.8414), ("Power attenuation (dB)", 0, 1.5),
                ("Path loss [dB]", 0, 1.5), ("Power (-dB)", 0, 1.5), ("PowerdB", 0, -1.5),
                ("power_linear,power_db", "1,0", "0.7,-1.5"),
                ("path_loss_db,power_db", "80,0", "81.5,-1.5")]:
            self.assert_reads(f"delay_ns,{titles}\n0,{first}\n1730,{second}\n")
        self.assert_all_refused([
            ("dB or linear", "delay_ns,power\n0,1\n5,0.5\n"),
            ("dB or linear", "delay_ns,gain\n0,1\n5,-0.5\n"),
            ("amplitude or a power", "delay_ns,gain_linear\n0,1\n5,0.5\n"),
            ("line 3: .* above 0", "delay_ns,power_linear\n0,1\n5,0\n"),
            ("line 3: .* negative loss", "delay_ns,loss_db\n0,0\n5,-3\n")])

    def test_k_factors(self):
        for titles, first, second in [
                ("fading,k_factor_db", "Rician,10", "Rayleigh,"), ("K (dB)", 10, "-inf"),
                ("Type,K-factor [dB]", "Rice,10", "Rayleigh,0"), ("K (linear)", 10, 0),
                ("Rice factor", "10 dB", "-")]:
            text = f"{HEADER},{titles}\n0,0,{first}\n1730,-1.5,{second}\n"
            self.assert_reads(text, k_factor_db=10)
            self.assert_reads(text, k_factor_db=10, given=10)
            self.assert_reads(text, fading=False)
            self.assert_all_refused([("--k-factor says 3", text)], k_factor_db=3)
        self.assert_reads(f"{HEADER},k_db\n0,0,\n1730,-1.5,6\n", [1730, 0], [-1.5, 0], 6)
        self.assert_reads(f"k,{HEADER}\n1,0,0\n2,1730,-1.5\n")
        for title, first, second in [("note", "LOS", "wall"), ("LOS", 1, 0),
                                     ("type", "Line-of-sight path", "NLOS")]:
            text = f"{HEADER},{title}\n0,0,{first}\n1730,-1.5,{second}\n"
            self.assert_reads(text, k_factor_db=300)
            self.assert_reads(text, k_factor_db=7, given=7)
        self.assert_all_refused([
            ("line 2 is Rician; give --k-factor", f"{HEADER},fading\n0,0,Rician\n"),
            ("line 2: K is '13'; name the column", f"{HEADER},K\n0,0,13\n5,-1,\n"),
            ("line 2 and line 3 both", f"{HEADER},k_db\n0,0,13\n5,-1,3\n"),
            ("line 2: .* is Rayleigh", f"{HEADER},fading,k_db\n0,0,Rayleigh,13\n"),
            ("line 2: type is 'Rician K=6'", f"{HEADER},type\n0,0,Rician K=6\n")])

    def test_other_fading(self):
        def table(title, first, second):
            return f"{HEADER},{title}\n0,0,{first}\n1730,-1.5,{second}\n"

        self.assertFalse(self.read(table("fading", "static", "no")).fading)
        self.assertEqual(self.read(table("Max Doppler (kHz)", 0.5, 0.5)).doppler_hz, 500)
        self.assertEqual(self.read(table("Doppler (Hz)", 0, 0), doppler_hz=5).doppler_hz, 5)
        self.assert_reads(table("Doppler spectrum", "Classical", "Jakes"))
        self.assert_reads(table("Phase (deg)", 0, "0.0"))
        self.assert_all_refused([
            ("line 3: doppler_hz is '70'", table("doppler_hz", 5, 70)),
            ("line 2: Doppler shift", table("Doppler shift (Hz)", 70, 70)),
            ("line 3: phase_deg is '90'", table("phase_deg", 0, 90)),
            ("line 3: Doppler spectrum is 'Flat'", table("Doppler spectrum", "Jakes", "Flat")),
            ("line 2 is static", table("fading", "static", "Rayleigh"))])
        self.assert_all_refused([("--doppler is 0", table("doppler_hz", 5, 5))], doppler_hz=0)

    def test_rows_that_are_not_paths_of_one_profile(self):
        self.assert_all_refused([
            ("line 6: .* second profile", f"{HEADER}\n0,0\n30,-1\n\n{HEADER}\n0,0\n30,-2\n"),
            ("line 4: .* second profile", f"{HEADER}\n0,0\n30,-1\n0,0\n50,-2\n"),
            ("line 5: .* second profile", f"{HEADER}\n0,0\n90,-1\n# EVA\n10,0\n"),
            ("line 4: .* second profile", f"tap,{HEADER}\n1,0,0\n2,30,-1\n1,40,0\n"),
            ("line 1 has numbers above", f"0,0\n30,-1\n{HEADER}\n0,0\n"),
            ("3 snapshots", f"time_s,{HEADER}\n0,5,0\n0,90,-3\n1,4,0\n1,92,-3\n2,3,0\n"),
            ("2 snapshots", f"{HEADER},Timestamp (ns)\n5,0,10\n90,-3,10\n4,0,20\n"),
            ("2 snapshots", f"Frame no.,{HEADER}\n7,5,0\n8,4,0\n"),
            ("2 profiles", f"profile,{HEADER}\nA,0,0\nB,0,0\n"),
            ("2 profiles", f"Channel model,{HEADER}\nA,0,0\nB,0,0\nA,5,-1\n"),
            ("line 3: delay_ns is 'Total'", f"{HEADER}\n0,0\nTotal,3\n"),
            ("line 4: tap is 'Summe'", f"tap,{HEADER}\n1,0,0\n2,30,-1\nSumme,30,2.5\n"),
            ("line 4: .* 'RMS spread'", f"{HEADER},note\n0,0\n30,-1\n15,0,RMS spread\n"),
            ("line 4: tap is ''", f"tap,{HEADER}\n1,0,0\n2,30,-1\n,15,2.5\n")])
        self.assert_reads(f"{HEADER}\n150,0\n0,0\n30,0\n30,0\n", [150, 0, 30, 30], [0] * 4)


class Links(ProfileCase):
    def make_link(self, *flags):
        options = make_parser().parse_args(["in.cf32", "out.cf32", *flags])
        with contextlib.redirect_stderr(io.StringIO()) as printed:
            link, record = make_link(options, 1, 1)
        return link, record, printed.getvalue()

    def test_a_pasted_table_with_a_line_of_sight_is_the_standard_profile(self):
        def response(link):
            return cudsp.fading_channel(link, 30.72e6, seed=3).impulse_response([0, 10**6])

        expected = response(cudsp.tdl_link("TDL-D", doppler_hz=50, delay_spread=1e-7))
        for separator, merged in [(",", [""]), ("\t", [""]), ("\t", []), (" ", [])]:
            rows = [["Table 7.7.2-4. TDL-D."],
                    ["Tap #", "Normalized delay", "Power in [dB]", "Fading distribution"],
                    [1, 0, -0.2, "LOS path"], [*merged, *TDL_D[0], "Rayleigh"],
                    *([tap, *path, "Rayleigh"] for tap, path in enumerate(TDL_D[1:], 2)),
                    ["NOTE:", "Tap 1 is Ricean."]]
            Path("d.txt").write_text("\n".join(separator.join(map(str, row)) for row in rows))
            link, _, _ = self.make_link("--profile-file", "d.txt", "--delay-spread", "100n",
                                        "--doppler", "50")
            self.assert_close(response(link), expected)

    def test_the_summary_and_the_record(self):
        Path("p.csv").write_text("K factor: 9 dB\nTap,delay_us,power_db,doppler_hz,AoA\n"
                                 "1,0,-3,70,0\n2,2,-3,70,45\n")
        _, record, printed = self.make_link("--profile-file", "p.csv")
        self.assertEqual(printed, "p.csv: 2 paths, longest delay 2000 ns, rms spread 1000.0 "
                         "ns, Doppler 70 Hz; ignored: 'Tap', 'AoA', 'K factor: 9 dB'\n")
        self.assertEqual(record["doppler_hz"], 70)

    def test_a_doppler_must_agree_with_the_name(self):
        for name, hertz in [("EVA70", "0"), ("tdla30_10", "0"), ("EVA70", "5")]:
            self.assert_refuses(f"the name {name} sets", self.make_link, "--profile", name,
                                "--doppler", hertz)
        for name, hertz in [("EVA", 0), ("tdla-30", 0), ("EVA70", 70)]:
            _, record, _ = self.make_link("--profile", name, "--doppler", str(hertz))
            self.assertEqual(record["doppler_hz"], hertz)


if __name__ == "__main__":
    qa.main()
