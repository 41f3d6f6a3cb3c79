// Decodes each sample into its generated model, and prints them all encoded again.

import com.fasterxml.jackson.databind.DeserializationFeature
import com.fasterxml.jackson.databind.ObjectMapper
import com.fasterxml.jackson.databind.SerializationFeature
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule

fun main() {
    val mapper =
        ObjectMapper()
            .registerModule(JavaTimeModule())
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
    val models =
        mapper.readTree(System.`in`).map { sample ->
            val model = Class.forName("org.openapitools.client.models.${sample["schema"].asText()}")
            mapper.treeToValue(sample["body"], model)
        }
    mapper.writeValue(System.out, models)
}
