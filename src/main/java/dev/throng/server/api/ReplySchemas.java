package dev.throng.server.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.jackson.ModelResolver;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Derives a reply's schema from its record: names are in snake case, and what is {@link Nullable} may be null. */
@Component
final class ReplySchemas extends ModelResolver {
    ReplySchemas() {
        super(Json31.mapper().copy().setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE));
        setOpenapi31(true);
    }

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> next) {
        Schema<?> resolved = super.resolve(type, context, next);
        JavaType javaType = _mapper.constructType(type.getType());
        Schema<?> model = context.getDefinedModels().get(_typeName(javaType));
        if (javaType.isRecordType() && model != null && model.getProperties() != null) {
            allowNulls(javaType, model);
        }
        return resolved;
    }

    private void allowNulls(JavaType type, Schema<?> model) {
        BeanDescription bean = _mapper.getSerializationConfig().introspect(type);
        JsonInclude.Value ofRecord = bean.findPropertyInclusion(JsonInclude.Value.empty());
        for (BeanPropertyDefinition property : bean.findProperties()) {
            AnnotatedMember accessor = property.getAccessor();
            Schema<?> schema = model.getProperties().get(property.getName());
            if (accessor.hasAnnotation(JsonUnwrapped.class)) {
                allowNulls(accessor.getType(), model);
            } else if (schema != null
                    && isNullable(accessor)
                    && writesNull(ofRecord.withOverrides(property.findInclusion()))) {
                model.addProperty(property.getName(), orNull(schema));
            }
        }
    }

    private static boolean isNullable(AnnotatedMember accessor) {
        return accessor instanceof AnnotatedMethod method
                && method.getAnnotated().getAnnotatedReturnType().isAnnotationPresent(Nullable.class);
    }

    private static boolean writesNull(JsonInclude.Value inclusion) {
        return inclusion.getValueInclusion() == JsonInclude.Include.USE_DEFAULTS
                || inclusion.getValueInclusion() == JsonInclude.Include.ALWAYS;
    }

    /** A schema with neither a type nor a reference allows null already. */
    private static Schema<?> orNull(Schema<?> schema) {
        if (schema.get$ref() != null) {
            return new JsonSchema().addAnyOfItem(schema).addAnyOfItem(new JsonSchema().typesItem("null"));
        }
        if (schema.getTypes() != null && schema.addType("null") && schema.getEnum() != null) {
            schema.getEnum().add(null);
        }
        return schema;
    }
}
