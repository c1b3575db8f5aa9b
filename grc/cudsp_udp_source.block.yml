# SPDX-License-Identifier: GPL-3.0-or-later
# Written by scripts/describe_blocks.py; do not edit.
id: cudsp_udp_source
label: UDP Source (cudsp)
category: '[cudsp]/Sources and Sinks'
flags: [python]
parameters:
- id: type
  label: Type
  dtype: enum
  options: [complex, float, int, short, byte]
  hide: part
  option_attributes:
    size: [gr.sizeof_gr_complex, gr.sizeof_float, gr.sizeof_int, gr.sizeof_short, gr.sizeof_char]
- id: header
  label: Header
  dtype: enum
  options: ['0', '1', '2', '5']
  option_labels: [None, Sequence number, Sequence number and size, ATA]
  hide: part
- {id: vlen, label: Vector Length, dtype: int, default: '1', hide: '${ ''part'' if vlen == 1 else
    ''none'' }'}
- {id: port, label: Port, dtype: int, default: '1234', hide: none}
- {id: payloadsize, label: Packet Size, dtype: int, default: '1472', hide: none}
- id: notify_missed
  label: Notify Missed
  dtype: bool
  default: 'True'
  options: ['True', 'False']
  hide: none
- id: src_zeros
  label: Zeros If No Data
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: none
- id: ipv6
  label: IPv6
  dtype: bool
  default: 'False'
  options: ['False', 'True']
  hide: none
- {id: address, label: Address, dtype: string, default: '', hide: none}
- id: device
  label: Device
  dtype: string
  default: auto
  options: [auto, cpu, cuda]
  hide: part
outputs:
- {domain: stream, dtype: '${type}', vlen: '${vlen}'}
asserts: ['${ vlen >= 1 }', '${ 0 <= port <= 65535 }', '${ 8 <= payloadsize <= 65507 }', '${ (vlen)
    * {''complex'': 8, ''float'': 4, ''int'': 4, ''short'': 2, ''byte'': 1}[type] <= 2**26 }', '${
    device in (''auto'', ''cpu'', ''cuda'') or device[:5] == ''cuda:'' and device[5:].isdecimal()
    }']
templates:
  imports: from gnuradio import cudsp
  make: cudsp.udp_source(${type.size}, ${vlen}, ${port}, ${header}, ${payloadsize}, bool((${notify_missed})),
    bool((${src_zeros})), bool((${ipv6})), ${address}, device=${device})
  callbacks: []
documentation: "Receives items in UDP packets, in the order of their arrival, and counts what is lost.\n\
  \nIt always runs on the CPU, whatever `device` says. It writes straight into the buffer that a GPU\n\
  block uploads from.\n\nitemsize: bytes in an element.\nvecLen: elements in an item.\nport: the UDP\
  \ port to listen on. With 0 the system chooses one, which port() returns; 0 to\n    65535.\nheader_type:\
  \ 0 none, 1 sequence number, 2 sequence number and size, 5 ATA.\npayloadsize: the size of a packet,\
  \ with its header, in bytes; 8 to 65507.\nnotify_missed: whether to log gaps in the sequence numbers;\
  \ packets that this machine drops are\n    always logged.\nsource_zeros: whether to output zeros\
  \ once no packet has arrived for 0.1 s.\nipv6: whether listening on all interfaces includes IPv6.\n\
  address: the address of an interface or a multicast group; empty for all interfaces.\ndevice: 'auto',\
  \ 'cpu', 'cuda' or 'cuda:N'."
file_format: 1
