# SPDX-License-Identifier: GPL-3.0-or-later
templates:
  - &listening_port {help: '0 lets the system choose one, which port() tells', range: [0, 65535], grc: port = 1234}
  - &remote_port {help: the receiver's port, range: [1, 65535], grc: port = 2000}
  - &payloadsize {help: 'the size of a packet, with its header', unit: bytes, range: [8, 65507], grc: payloadsize = 1472}
  - &counts
    int port(): The port on which it listens.
    int packets(): The packets whose samples were passed on, since the flowgraph started.
    int lost_packets(): >-
      The packets that are missing from the stream. Where packets have no numbers, only those
      that this machine dropped are known.
    int bad_packets(): The packets that were malformed, or belong to another stream.

udp_source:
  block: udp_source
  category: Sources and Sinks
  help: |-
    Receives items in UDP packets, in the order of their arrival, and counts what is lost.

    It runs on the CPU whatever its device, and fills the buffer from which a GPU block uploads.
  arguments:
    itemsize itemsize: bytes in an element
    int vecLen: {help: elements in an item, grc: vlen = 1}
    int port: *listening_port
    int header_type: {help: '0 none, 1 sequence number, 2 sequence number and size, 5 ATA', grc: header}
    int payloadsize: *payloadsize
    bool notify_missed:
      help: whether to log gaps in the sequence numbers; what this machine drops is always logged
      grc: notify_missed = True
    bool source_zeros: {help: whether zeros flow once no packet has come for 0.1 s, grc: src_zeros = False}
    bool ipv6: {help: whether all interfaces means those of IPv6 too, grc: ipv6 = False}
    str address = "": that of an interface or a multicast group; empty for all interfaces
  methods: *counts
  stock: {module: network, grc: network_udp_source, cost: 10}
  grc:
    label: UDP Source
    menus:
      header:
        options: ['0', '1', '2', '5']
        labels: [None, Sequence number, Sequence number and size, ATA]
    inputs: []
    make: >-
      udp_source(${type.size}, ${vlen}, ${port}, ${header}, ${payloadsize}, bool((${notify_missed})),
      bool((${src_zeros})), bool((${ipv6})), ${address})

udp_sink:
  block: udp_sink
  category: Sources and Sinks
  help: |-
    Sends items in UDP packets. When its input ends, it sends the rest in a shorter packet.

    It runs on the CPU whatever its device.
  arguments:
    itemsize itemsize: bytes in an element
    int veclen: {help: elements in an item, grc: vlen = 1}
    str host: {help: the receiver's name or IP address, grc: addr = 127.0.0.1}
    int port: *remote_port
    int header_type: {help: '0 none, 1 sequence number, 2 sequence number and size', grc: header}
    int payloadsize: *payloadsize
    bool send_eof: {help: whether three empty packets follow when the block stops, grc: send_eof = False}
  stock: {module: network, grc: network_udp_sink, cost: 10}
  grc:
    label: UDP Sink
    menus:
      header: {options: ['0', '1', '2'], labels: [None, Sequence number, Sequence number and size]}
    outputs: []
    make: >-
      udp_sink(${type.size}, ${vlen}, ${addr}, ${port}, ${header}, ${payloadsize}, bool((${send_eof})))

difi_source:
  block: difi_source
  category: Sources and Sinks
  help: |-
    Receives a DIFI stream (VITA 49.2 over UDP) as complex samples with a full scale of 1.

    It puts late packets in order, drops repeats, and tags rx_time, rx_rate, rx_freq and gap.
  arguments:
    str address: {help: that of an interface or a multicast group; empty for all interfaces, grc: address = 127.0.0.1}
    int port: {<<: *listening_port, grc: port = 4991}
    optional[int] stream_id = None: the stream to follow; None for that of the first packet
    optional[int] bits = None: of I and of Q, 4 to 16, until a context packet tells; with None, data waits for one
    bool fill_gaps = True: whether zeros stand for lost samples
  methods:
    <<: *counts
    int late_packets(): The packets that were dropped because they came twice, or after they were given up.
  grc: {label: DIFI Source, inputs: [], outputs: [[complex]]}

difi_sink:
  block: difi_sink
  category: Sources and Sinks
  help: Sends complex samples with a full scale of 1 as a DIFI stream (VITA 49.2 over UDP), as fast as they come.
  arguments:
    str address: {help: the receiver's name or IP address, grc: address = 127.0.0.1}
    int port: {<<: *remote_port, grc: port = 4991}
    double sample_rate: {help: for the context and the time stamps, unit: hertz, range: [1, HUGE_VAL], grc: sample_rate = samp_rate}
    double center_freq = 0: {help: for the context, unit: hertz, settable: true}
    int bits = 16: {help: of I and of Q, range: [4, 16]}
    optional[int] samples_per_packet = None: None for the most that fit 1,472 bytes
    int stream_id = 0: {help: tells this stream from others on the port, range: [0, 4294967295]}
  grc: {label: DIFI Sink, inputs: [[complex]], outputs: []}
