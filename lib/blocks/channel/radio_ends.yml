# SPDX-License-Identifier: GPL-3.0-or-later
radio_source:
  python: radio_source
  category: Channel
  grc:
    label: ZeroMQ Radio Source
    on_host: true
    fields: {address: 'string = tcp://127.0.0.1:2000'}
    outputs: [[complex]]
    make: radio_source(${address})
    asserts: &radio_address ["address.startswith(('tcp://', 'ipc://'))"]
    summary: |-
      Requests samples from one tx_port of a ZeroMQ radio, such as srsRAN's.

      It outputs each sample as soon as it arrives, and repeats its request when the radio has restarted.

radio_sink:
  python: radio_sink
  category: Channel
  grc:
    label: ZeroMQ Radio Sink
    on_host: true
    fields: {address: 'string = tcp://127.0.0.1:2100'}
    inputs: [[complex]]
    make: radio_sink(${address})
    asserts: *radio_address
    summary: |-
      Listens at one rx_port of a ZeroMQ radio, such as srsRAN's, and answers its requests.

      Samples are held while the radio is disconnected.
