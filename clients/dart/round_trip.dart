// Decodes each sample into its generated model, and prints them all encoded again.

library openapi.api;

import 'dart:convert';
import 'dart:io';

part 'models.dart';

Future<void> main() async {
  final samples = jsonDecode(await utf8.decodeStream(stdin)) as List<dynamic>;
  final models = [
    for (final sample in samples) decoders[sample['schema']]!(sample['body'])!,
  ];
  stdout.add(utf8.encode(jsonEncode(models)));
}

// The generated code also mentions these, which come from packages and play no
// part in decoding. Declaring them here lets the SDK alone run this check.

abstract class Response {
  Map<String, String> get headers;
  List<int> get bodyBytes;
  String get body;
}

dynamic get _deepEquality => throw UnsupportedError('models are not compared');
const _delimiters = <String, String>{};
bool _isEpochMarker(String? pattern) => false;
