# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_difi_sink
label: DIFI Sink (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]
parameters:
- {id: address, label: Address, dtype: string, default: 127.0.0.1, hide: none}
- {id: port, label: Port, dtype: int, default: '4991', hide: none}
- {id: sample_rate, label: Sample Rate, dtype: real, default: samp_rate, hide: none}
- {id: center_freq, label: Center Freq, dtype: real, default: '0', hide: none}
- {id: bits, label: Bits, dtype: int, default: '16', hide: none}
- {id: samples_per_packet, label: Samples Per Packet, dtype: raw, default: '', hide: none}
- {id: stream_id, label: Stream ID, dtype: int, default: '0', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
inputs:
- {domain: stream, dtype: complex}
asserts: ['${ 1 <= port <= 65535 }', '${ 1 <= sample_rate }', '${ 4 <= bits <= 16 }', '${ 0 <= stream_id
    <= 4294967295 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.difi_sink(${address}, ${port}, ${sample_rate}, ${center_freq}, ${bits}, ${samples_per_packet
    or None}, ${stream_id}, device=${device})
  callbacks: ['set_center_freq(${center_freq})']
documentation: "Sends complex samples with a full scale of 1 as a DIFI stream (VITA 49.2 over UDP),\
  \ as fast as\n    they come.\n\naddress: the receiver's name or IP address.\nport: the receiver's\
  \ port; 1 to 65535.\nsample_rate: for the context and the time stamps, in hertz; at least 1.\ncenter_freq:\
  \ for the context, in hertz.\nbits: of I and of Q; 4 to 16.\nsamples_per_packet: None for the most\
  \ that fit 1,472 bytes.\nstream_id: tells this stream from others on the port; 0 to 4294967295.\n\
  device: 'auto', 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
