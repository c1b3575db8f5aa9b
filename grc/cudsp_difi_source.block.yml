# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_difi_source
label: DIFI Source (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]
parameters:
- {id: address, label: Address, dtype: string, default: 127.0.0.1, hide: none}
- {id: port, label: Port, dtype: int, default: '4991', hide: none}
- {id: stream_id, label: Stream ID, dtype: raw, default: '', hide: none}
- {id: bits, label: Bits, dtype: raw, default: '', hide: none}
- id: fill_gaps
  label: Fill Gaps
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: none
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
outputs:
- {domain: stream, dtype: complex}
asserts: ['${ 0 <= port <= 65535 }', '${ device in (''auto'', ''cpu'', ''cuda'') or device[:5] ==
    ''cuda:'' and device[5:].isdecimal() }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.difi_source(${address}, ${port}, ${stream_id or None}, ${bits or None}, bool((${fill_gaps})),
    device=${device})
  callbacks: []
documentation: 'Receives a DIFI stream (VITA 49.2 over UDP) as complex samples with a full scale of
  1.


  It puts late packets in order, drops repeats, and tags rx_time, rx_rate, rx_freq and gap.


  address: that of an interface or a multicast group; empty for all interfaces.

  port: 0 lets the system choose one, which port() tells; 0 to 65535.

  stream_id: the stream to follow; None for that of the first packet.

  bits: of I and of Q, 4 to 16, until a context packet tells; with None, data waits for one.

  fill_gaps: whether zeros stand for lost samples.

  device: ''auto'', ''cpu'', ''cuda'' or ''cuda:N''.'
file_format: 1
